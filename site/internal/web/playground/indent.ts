// What the editor's keys do to the text.

export interface Text {
  value: string;
  selectionStart: number;
  selectionEnd: number;
}

/** Replaces a range, and then selects another; without one, the caret follows the new text. */
export interface Change {
  from: number;
  to: number;
  text: string;
  select?: [number, number];
}

function lineStart(value: string, at: number): number {
  return at === 0 ? 0 : value.lastIndexOf("\n", at - 1) + 1;
}

/** Enter keeps the indentation, and deepens it after an opening bracket or a case. */
export function newLine({ value, selectionStart: from, selectionEnd: to }: Text): Change {
  const before = value.slice(lineStart(value, from), from);
  const indent = `\n${/^[ \t]*/.exec(before)?.[0]}`;
  if (!/[{([:]\s*$/.test(before)) return { from, to, text: indent };
  const caret = from + indent.length + 1;
  const closes = /[})\]]/.test(value.charAt(to));
  return { from, to, text: `${indent}\t${closes ? indent : ""}`, select: [caret, caret] };
}

/** A closing bracket that starts a line takes the indentation of the line that opened it. */
export function closeBracket(
  { value, selectionStart: at, selectionEnd: to }: Text,
  bracket: string,
): Change | null {
  const from = lineStart(value, at);
  if (!/^[})\]]$/.test(bracket) || !/^[ \t]+$/.test(value.slice(from, at))) return null;
  const open: number[] = [];
  const commentsStringsAndBrackets =
    /\/\/.*|\/\*[\s\S]*?\*\/|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[{([\])}]/g;
  for (const match of value.slice(0, from).matchAll(commentsStringsAndBrackets)) {
    if ("{([".includes(match[0])) open.push(match.index);
    else if ("})]".includes(match[0])) open.pop();
  }
  const opener = open.at(-1);
  if (opener === undefined) return null;
  return { from, to, text: /^[ \t]*/.exec(value.slice(lineStart(value, opener)))?.[0] + bracket };
}

/** Tab inserts a tab, or indents the selected lines. Shift+Tab takes a level away. */
export function tab({ value, selectionStart: start, selectionEnd: end }: Text, outdent: boolean): Change {
  if (!outdent && start === end) return { from: start, to: end, text: "\t" };
  const from = lineStart(value, start);
  const last = end > start && value[end - 1] === "\n" ? end - 1 : end;
  const to = `${value}\n`.indexOf("\n", last);
  const old = value.slice(from, to).split("\n");
  const lines = old.map((line) => (outdent ? line.replace(/^(\t| {1,4})/, "") : line && `\t${line}`));
  const text = lines.join("\n");
  const moved = (lines[0]?.length ?? 0) - (old[0]?.length ?? 0);
  const first = start === from ? from : Math.max(from, start + moved);
  return { from, to, text, select: [first, Math.max(first, end + text.length - (to - from))] };
}

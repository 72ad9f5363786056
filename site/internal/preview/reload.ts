// The preview server adds this script to every page. It reloads the page when
// the site changes, and shows the faults of a failed build over it.
// The theme keeps the place over a reload: see web/book/view.ts.

import type { Fault, Status } from "../web/generated/preview";

const { events = "", build = "" } = document.currentScript?.dataset ?? {};
const [overlayId, noticeId] = ["boardbook-faults", "boardbook-notice"];
const either = `:is(#${overlayId}, #${noticeId})`;
const style = `
  ${either} {
    position: fixed; box-sizing: border-box; overflow: auto; overflow-wrap: anywhere;
    border-radius: 8px; background: #1c1f26; color: #f0f2f5; font: 15px/1.5 system-ui, sans-serif;
    * { all: revert; }
    b { display: block; color: var(--place); }
    p, pre { white-space: pre-wrap; }
    button, summary { font: inherit; cursor: pointer; }
  }
  #${overlayId} {
    --place: #ffb3ad; inset: 1rem 1rem auto; z-index: 2147483647; max-width: 56rem; max-height: 80vh;
    margin: 0 auto; padding: 1rem 1.5rem; border-top: 6px solid #ff7b72; box-shadow: 0 0 0 100vmax rgb(0 0 0 / 45%);
    h2 { margin: 0; font-size: 1.15em; }
    button { float: right; }
    pre { font: 14px/1.5 ui-monospace, Menlo, Consolas, monospace; }
  }
  #${noticeId} {
    --place: #f2cc60; inset: auto 0.5rem 0.5rem auto; z-index: 2147483646; max-width: min(40rem, 100vw - 1rem);
    max-height: 50vh; padding: 0.5rem 1rem; border-left: 6px solid #e3b341;
    @media print { display: none; }
  }`;

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function addBox(id: string, role: string, ...content: HTMLElement[]): void {
  document.body.append(
    Object.assign(element("div", element("style", style), ...content), { id, role, lang: "en" }),
  );
}

let noticed = "";

// A notice stands in a corner, and leaves the page usable. One that is the same
// as the last is kept, folded or not.
function showNotice(content?: HTMLElement): void {
  const text = content?.textContent ?? "";
  if (text === noticed) return;
  noticed = text;
  document.getElementById(noticeId)?.remove();
  if (content) addBox(noticeId, "status", content);
}

function warningsOf({ warnings }: Status): HTMLElement | undefined {
  if (!warnings) return undefined;
  return element(
    "details",
    element("summary", warnings.length === 1 ? "1 warning" : `${warnings.length} warnings`),
    ...warnings.map(({ place, message }) => element("p", element("b", place), message)),
  );
}

function showProgress({ progress }: Status): void {
  const bar = document.querySelector<HTMLProgressElement>("progress#boardbook-progress");
  if (bar && progress) bar.value = progress.done / progress.total;
  else bar?.removeAttribute("value");
}

function showFaults(faults: Fault[]): void {
  document.getElementById(overlayId)?.remove();
  if (faults.length === 0) return;

  const close = element("button", "Close");
  close.addEventListener("click", () => showFaults([]));
  addBox(
    overlayId,
    "alert",
    close,
    element("h2", "The book does not build"),
    ...faults.map(({ place, message }) => element("pre", element("b", place), message)),
    element("p", "Fix it and save; this notice then goes away."),
  );
}

let source: EventSource | undefined;

// A browser opens only six connections to a server, so a hidden tab gives its
// own up. It catches up when it is shown again.
function listen(): void {
  source?.close();
  if (document.hidden) return;
  source = new EventSource(events);
  let errors = 0;
  source.addEventListener("message", (event: MessageEvent<string>) => {
    const status: Status = JSON.parse(event.data);
    if (status.build !== build && status.build !== "") location.reload();
    else showFaults(status.faults ?? []);
    errors = 0;
    showNotice(warningsOf(status));
    showProgress(status);
  });
  // The browser tries again after each error. The first may only be this page closing.
  source.addEventListener("error", () => {
    if (++errors < 2) return;
    showNotice(element("div", "boardbook serve has stopped. Start it again to see your changes."));
  });
}

document.addEventListener("visibilitychange", listen);
document.addEventListener("keydown", (event: KeyboardEvent) => {
  if (event.key === "Escape") showFaults([]);
});
// A click on the dimmed page only closes the notice.
addEventListener(
  "click",
  (event: MouseEvent) => {
    if (document.getElementById(overlayId)?.contains(event.target as Node) ?? true) return;
    event.preventDefault();
    event.stopPropagation();
    showFaults([]);
  },
  { capture: true },
);
listen();

package diagram

import (
	"strings"
	"unicode"
)

// width returns how many columns of a terminal the text takes: two for Hangul
// and other East Asian letters, and none for combining marks.
func width(text string) int {
	columns := 0
	for _, r := range text {
		switch {
		case r < 0x300:
			columns++
		case unicode.In(r, unicode.Mn, unicode.Cf), 0x1160 <= r && r <= 0x11FF:
		case 0x1100 <= r && r <= 0x115F, 0x2E80 <= r && r <= 0xA4CF, 0xAC00 <= r && r <= 0xD7A3,
			0xF900 <= r && r <= 0xFAFF, 0xFF01 <= r && r <= 0xFF60, 0x1F300 <= r && r <= 0x1FAFF,
			0x20000 <= r && r <= 0x3FFFD:
			columns += 2
		default:
			columns++
		}
	}
	return columns
}

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

func alignLeft(text string, columns int) string { return text + spaces(columns-width(text)) }

func alignRight(text string, columns int) string { return spaces(columns-width(text)) + text }

func widest(texts []string) int {
	columns := 0
	for _, text := range texts {
		columns = max(columns, width(text))
	}
	return columns
}

// joinLines ends each line with a newline, and with no space before it.
func joinLines(lines []string) string {
	var b strings.Builder
	for _, line := range lines {
		b.WriteString(strings.TrimRight(line, " "))
		b.WriteByte('\n')
	}
	return b.String()
}

func splitLines(text string) []string {
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// sideBySide sets blocks of text next to each other, as many to a row as fit a
// terminal. The gap stands between two blocks, on their first line.
func sideBySide(blocks []string, gap string) string {
	const terminal = 80
	var rows, row []string
	used := 0
	for i, block := range blocks {
		lines := splitLines(block)
		if used > 0 && used+width(gap)+widest(lines) > terminal {
			rows, row, used = append(rows, joinLines(row)), nil, 0
		}
		if i > 0 && (used > 0 || strings.TrimSpace(gap) != "") {
			lines = indent(lines, gap, spaces(width(gap)))
		}
		for k, line := range lines {
			if k == len(row) {
				row = append(row, "")
			}
			row[k] = alignLeft(row[k], used) + line
		}
		used += widest(lines)
	}
	return strings.Join(append(rows, joinLines(row)), "\n")
}

// indent puts one prefix before the first line and another before the rest.
func indent(lines []string, first, rest string) []string {
	indented := make([]string, len(lines))
	for i, line := range lines {
		indented[i] = rest + line
		if i == 0 {
			indented[i] = first + line
		}
	}
	return indented
}

// matrix aligns cells to the right of columns that are all equally wide, but
// for the first, which holds the names of the rows.
func matrix(rows [][]string) string {
	names, columns := 0, 0
	for _, row := range rows {
		names, columns = max(names, width(row[0])), max(columns, widest(row[1:]))
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		cells := make([]string, 0, len(row))
		if names > 0 {
			cells = append(cells, alignRight(row[0], names))
		}
		for _, cell := range row[1:] {
			cells = append(cells, alignRight(cell, columns))
		}
		lines[i] = strings.Join(cells, " ")
	}
	return joinLines(lines)
}

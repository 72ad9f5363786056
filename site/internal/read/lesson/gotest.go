package lesson

import (
	"regexp"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/cell/notebook"
)

var goTestRule = rule{check: (*document).checkGoTests}

var goTest = regexp.MustCompile(`(?m)^func ((?:Test|Benchmark|Fuzz)[\pL\pN_]*)\((?:\w+ +)?\*testing\.[TBFM]\)`)

// checkGoTests warns of functions that only go test would call.
func (d *document) checkGoTests() {
	for _, cell := range d.page.Cells {
		if cell.Mode == notebook.NoRun || cell.File != d.Name || !strings.Contains(cell.Code, "*testing.") {
			continue
		}
		for _, match := range goTest.FindAllStringSubmatchIndex(cell.Code, 20) {
			name := cell.Code[match[2]:match[3]]
			use := regexp.MustCompile(`[(,:=] *` + name + ` *[),}\n]|(?m:^\s*)` + name + `\(`)
			if !slices.ContainsFunc(d.page.Cells, func(c notebook.Cell) bool { return use.MatchString(c.Code) }) {
				d.Warnf(cell.Line+1+strings.Count(cell.Code[:match[0]], "\n"),
					`%s never runs, as a cell is a program and not a test; write its checks as statements, or show it with mode="norun"`, name)
			}
		}
	}
}

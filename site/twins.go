package site

import (
	"context"
	"path"

	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/run/runner"
)

// checkTwins holds the twins of pages to their cells. A lesson's languages
// share their code, so a twin is run once for each cell.
func (p *project) checkTwins(ctx context.Context, pages []*edition.Page) (diag.List, error) {
	var pairs []runner.Pair
	seen := map[[4]string]bool{}
	for _, page := range pages {
		for _, cell := range page.Cells {
			for _, t := range page.Twins[cell.ID] {
				if key := [...]string{page.Slug, cell.Code, cell.ID + " " + cell.Input, t.Path}; !seen[key] {
					seen[key] = true
					pairs = append(pairs, runner.Pair{Folder: path.Dir(page.File), Twin: t, Cell: cell, Result: page.Results[cell.ID]})
				}
			}
		}
	}
	return p.runner.CheckTwins(ctx, pairs, func(done, total int) { p.Progress("Running twins", done, total) })
}

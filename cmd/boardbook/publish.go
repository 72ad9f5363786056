package main

import (
	"context"
	"time"

	"example.com/boardbook/site"
)

type bookArg struct {
	Dir string `arg:"" optional:"" predictor:"folder" help:"The book: a folder that holds lessons/. By default the nearest one at or above here, or else the embedded book."`
}

type serveCmd struct {
	bookArg
	Addr         string `default:"127.0.0.1:8080" help:"The loopback address to listen on. Port 0 picks a free port."`
	NoPlayground bool   `help:"Leave out the Go compiler for the browser."`
}

func (serveCmd) Help() string {
	return `Open pages reload after each save, and a fault shows over the page until it is mended. The site is kept in memory, so nothing is written in the book. Ctrl-C stops.`
}

func (c serveCmd) Run(ctx context.Context, con *console) error {
	config := con.book(c.Dir)
	config.NoPlayground = c.NoPlayground
	announced := false
	return site.Serve(ctx, config, c.Addr, func(url string, report site.Report, err error) {
		con.problems(report.Warnings)
		switch {
		case err != nil:
			con.fail(err)
		case announced && report.Pages > 0:
			con.say("Rebuilt in %v.", rounded(report.Took))
		}
		if !announced {
			announced = true
			con.say("Serving the book at %s (Ctrl-C stops)", url)
		}
	})
}

type buildCmd struct {
	bookArg
	Out          string `placeholder:"DIR" predictor:"folder" help:"Where to write the site. By default public/ in the book."`
	NoPlayground bool   `help:"Leave out the Go compiler for the browser (about 20 MB), so that readers cannot run cells."`
}

func (buildCmd) Help() string {
	return `Runs every cell, with your rights, and writes the site only if nothing is wrong. Files that boardbook did not write are never overwritten or deleted; its own stale pages are removed.

Examples:

	boardbook build
	boardbook build mybook --out site --no-playground`
}

func (c buildCmd) Run(ctx context.Context, con *console) error {
	config := con.book(c.Dir)
	config.Out, config.NoPlayground = c.Out, c.NoPlayground
	report, err := site.Build(ctx, config)
	con.problems(report.Warnings)
	if err != nil {
		return err
	}
	con.say("Built %s into %s in %v: %s written, %d removed.",
		count(report.Pages, "page"), shown(report.Out), rounded(report.Took), count(report.Written, "file"), report.Removed)
	return nil
}

type checkCmd struct{ bookArg }

func (checkCmd) Help() string {
	return `Checks all that build does, and also fails on a warning: links, cells, exercises, and that the languages are in step.`
}

func (c checkCmd) Run(ctx context.Context, con *console) error {
	report, err := site.Check(ctx, con.book(c.Dir))
	con.Stop()
	if err == nil {
		con.say("Checked %s: nothing is wrong.", count(report.Pages, "page"))
	}
	return err
}

func rounded(d time.Duration) time.Duration {
	if d > time.Second {
		return d.Round(100 * time.Millisecond)
	}
	return d.Round(time.Millisecond)
}

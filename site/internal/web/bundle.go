// Package web holds the look and behaviour of a book: its scripts, styles and
// labels. The TypeScript and CSS in its folders are embedded as source and bundled
// by esbuild, so building a site needs nothing but Go.
package web

import (
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/evanw/esbuild/pkg/api"
)

//go:embed */*
var files embed.FS

// Assets are the theme's scripts as a site carries them, and the makings of
// each page's [Kit]. Every path is relative to the site's root and holds a hash
// of the file's content.
type Assets struct {
	Files   map[string][]byte // by path
	Scripts map[string]string // the path of the script for each entries/NAME.ts, by NAME

	Styles map[string]string // minified, by the name of their source
}

// A Part is a share of the theme that is bundled by itself, once in a process.
type Part struct {
	Name string

	once    sync.Once
	assets  *Assets
	err     error
	unsaved atomic.Bool
}

// Core is all the styles, and the scripts that any book may need. Running is the
// rest, which only a cell that runs can lead to.
var Core, Running = &Part{Name: "core"}, &Part{Name: "running"}

var runningScripts = regexp.MustCompile(`^entries/(cells|editor|ordering|screen|strays|(compiler|helper|program)-worker|player.*|scene-.*)\.ts$`)

// Bundle returns the part's assets, which the caller must not change.
func (p *Part) Bundle() (*Assets, error) {
	p.Restore(func() []byte { return nil })
	return p.assets, p.err
}

// Bundle returns the assets of the whole theme, which the caller must not change.
func Bundle() (*Assets, error) {
	core, err := Core.Bundle()
	if err != nil {
		return nil, err
	}
	running, err := Running.Bundle()
	if err != nil {
		return nil, err
	}
	whole := &Assets{Files: maps.Clone(core.Files), Scripts: maps.Clone(core.Scripts), Styles: core.Styles}
	maps.Copy(whole.Files, running.Files)
	maps.Copy(whole.Scripts, running.Scripts)
	return whole, nil
}

// Hashed puts a hash of a file's content into its name: "assets/book.js"
// becomes "assets/book-1a2b3c4d5e6f.js".
func Hashed(name string, content []byte) string {
	ext := path.Ext(name)
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%s-%x%s", strings.TrimSuffix(name, ext), sum[:6], ext)
}

func (p *Part) bundle(sources fs.FS) (*Assets, error) {
	var points []api.EntryPoint
	err := fs.WalkDir(sources, ".", func(name string, _ fs.DirEntry, err error) error {
		if (path.Ext(name) == ".css" || path.Dir(name) == "entries") && runningScripts.MatchString(name) == (p == Running) {
			points = append(points, api.EntryPoint{InputPath: name, OutputPath: strings.TrimSuffix(name, path.Ext(name))})
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	const outdir = "/bundled/" // nothing is written there
	result := api.Build(api.BuildOptions{
		EntryPointsAdvanced: points,
		Outdir:              outdir,
		Bundle:              true,
		Format:              api.FormatIIFE, // modules do not load from disk
		Target:              api.ES2022,
		Engines:             oldestBrowsers,
		Charset:             api.CharsetUTF8,
		MinifyWhitespace:    true,
		MinifyIdentifiers:   true,
		MinifySyntax:        true,
		Banner:              map[string]string{"js": `"use strict";`},
		Footer:              map[string]string{"js": `self.boardbookData?.()`}, // tells shared/load.ts that the script ran
		Plugins:             []api.Plugin{readFrom(sources)},
	})
	if len(result.Errors) > 0 {
		messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return nil, errors.New("bundling the theme: " + strings.Join(messages, ""))
	}
	assets := &Assets{Files: map[string][]byte{}, Scripts: map[string]string{}, Styles: map[string]string{}}
	for _, file := range result.OutputFiles {
		name := filepath.ToSlash(file.Path)
		name = name[strings.LastIndex(name, outdir)+len(outdir):]
		if script, ok := strings.CutSuffix(path.Base(name), ".js"); ok {
			assets.Scripts[script] = Hashed("assets/"+path.Base(name), file.Contents)
			assets.Files[assets.Scripts[script]] = file.Contents
		} else {
			assets.Styles[name] = string(file.Contents)
		}
	}
	return assets, nil
}

// readFrom makes esbuild read from sources, and never from the disk.
func readFrom(sources fs.FS) api.Plugin {
	const namespace = "theme"
	resolve := func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		if args.Kind == api.ResolveCSSURLToken {
			return api.OnResolveResult{Path: args.Path, External: true}, nil
		}
		name := path.Join(path.Dir(args.Importer), args.Path)
		if info, err := fs.Stat(sources, name); err == nil && info.IsDir() {
			name += "/index.ts"
		} else if ext := path.Ext(name); ext != ".ts" && ext != ".css" {
			name += ".ts"
		}
		return api.OnResolveResult{Path: name, Namespace: namespace}, nil
	}
	load := func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		data, err := fs.ReadFile(sources, args.Path)
		text := string(data)
		if path.Ext(args.Path) == ".css" {
			return api.OnLoadResult{Contents: &text, Loader: api.LoaderCSS}, err
		}
		return api.OnLoadResult{Contents: &text, Loader: api.LoaderTS}, err
	}
	return api.Plugin{Name: namespace, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "."}, resolve)
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: namespace}, load)
	}}
}

// oldestBrowsers are those of docs/browsers.md. They decide which CSS prefixes are added.
var oldestBrowsers = []api.Engine{
	{Name: api.EngineChrome, Version: "123"}, {Name: api.EngineEdge, Version: "123"}, {Name: api.EngineFirefox, Version: "128"},
	{Name: api.EngineSafari, Version: "17.5"}, {Name: api.EngineIOS, Version: "17.5"},
}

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
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"
)

//go:embed */*
var files embed.FS

// Assets are the theme's files as a site carries them. Every path is relative
// to the site's root and holds a hash of the file's content.
type Assets struct {
	Files   map[string][]byte // by path
	Scripts map[string]string // the path of the script for each entries/NAME.ts, by NAME
	Style   string            // the path of the one style sheet
}

// Bundle returns the theme's assets, which the caller must not change. The work
// is done once in a process.
func Bundle() (*Assets, error) { return bundleOnce() }

var bundleOnce = sync.OnceValues(func() (*Assets, error) { return bundle(files) })

// Hashed puts a hash of a file's content into its name: "assets/book.js"
// becomes "assets/book-1a2b3c4d5e6f.js".
func Hashed(name string, content []byte) string {
	ext := path.Ext(name)
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%s-%x%s", strings.TrimSuffix(name, ext), sum[:6], ext)
}

// styleEntry names the made-up style sheet that imports all the others.
const styleEntry = "book.css"

func bundle(sources fs.FS) (*Assets, error) {
	entries, err := fs.Glob(sources, "entries/*.ts")
	if err != nil {
		return nil, err
	}
	var points []api.EntryPoint
	for _, entry := range append(entries, styleEntry) {
		name := strings.TrimSuffix(path.Base(entry), path.Ext(entry))
		points = append(points, api.EntryPoint{InputPath: entry, OutputPath: name})
	}
	result := api.Build(api.BuildOptions{
		EntryPointsAdvanced: points,
		Outdir:              "assets",
		Bundle:              true,
		Format:              api.FormatIIFE, // modules do not load from disk
		Target:              api.ES2022,
		Engines:             []api.Engine{{Name: api.EngineSafari, Version: "17.5"}},
		Charset:             api.CharsetUTF8,
		MinifyWhitespace:    true,
		MinifyIdentifiers:   true,
		MinifySyntax:        true,
		Banner:              map[string]string{"js": `"use strict";`},
		Plugins:             []api.Plugin{readFrom(sources)},
	})
	if len(result.Errors) > 0 {
		messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return nil, errors.New("bundling the theme: " + strings.Join(messages, ""))
	}
	assets := &Assets{Files: map[string][]byte{}, Scripts: map[string]string{}}
	for _, file := range result.OutputFiles {
		name := filepath.Base(file.Path)
		hashed := Hashed("assets/"+name, file.Contents)
		assets.Files[hashed] = file.Contents
		if script, ok := strings.CutSuffix(name, ".js"); ok {
			assets.Scripts[script] = hashed
		} else {
			assets.Style = hashed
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
		text, err := read(sources, args.Path)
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

func read(sources fs.FS, name string) (string, error) {
	if name == styleEntry {
		return importStyles(sources)
	}
	data, err := fs.ReadFile(sources, name)
	return string(data), err
}

// importStyles returns a style sheet that imports every other one. Those of a
// feature can override the book's, and any print.css overrides them all.
func importStyles(sources fs.FS) (string, error) {
	var shared, book, features, paper strings.Builder
	err := fs.WalkDir(sources, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".css" {
			return err
		}
		group := &features
		switch {
		case path.Base(name) == "print.css":
			group = &paper
		case path.Dir(name) == "shared":
			group = &shared
		case path.Dir(name) == "book":
			group = &book
		}
		fmt.Fprintf(group, "@import %q;\n", "./"+name)
		return nil
	})
	return shared.String() + book.String() + features.String() + paper.String(), err
}

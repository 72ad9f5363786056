package website

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/web"
)

// A site holds what follows from the options and the editions' outlines alone.
type site struct {
	Options
	theme     *web.Assets
	look      look
	assets    map[string][]byte // the theme's scripts, and those of look
	rootFiles map[string][]byte
	languages []*language // the default first
}

// A language is the part of the site that shows one edition.
type language struct {
	edition.Outline
	site *site
	kit  func(features ...string) *web.Kit
}

func newSite(editions []*edition.Edition, options Options) (*site, error) {
	bundle := web.Bundle
	if options.Prose {
		bundle = web.Core.Bundle
	}
	assets, err := bundle()
	if err != nil {
		return nil, err
	}
	s := &site{Options: options, theme: assets, assets: maps.Clone(assets.Files)}
	s.assets[earlyPath] = assets.Files[assets.Scripts["early"]]
	s.look = newLook(editions[0].Outline, s.assets)
	for _, e := range editions {
		s.languages = append(s.languages, &language{Outline: e.Outline, site: s, kit: assets.Kits(e.Labels)})
	}
	s.rootFiles, err = s.renderRoot()
	return s, err
}

// fits reports whether newSite would make the same site again.
func (s *site) fits(editions []*edition.Edition, options Options) bool {
	return s != nil && s.Options == options && slices.EqualFunc(s.languages, editions, func(l *language, e *edition.Edition) bool {
		return reflect.DeepEqual(l.Outline, e.Outline)
	})
}

// early returns the address of the script that runs first. Its hash is in the
// query, so that a page of any edition finds it.
func (s *site) early() string { return earlyPath + "?" + digest(s.assets[earlyPath])[:12] }

// languageName returns a language's own name for itself.
func (s *site) languageName(lang string) string {
	for _, l := range s.languages {
		if l.Lang == lang {
			return l.Name()
		}
	}
	return lang
}

// Name returns the language's own name for itself.
func (l *language) Name() string { return l.Labels["language.name"] }

func (l *language) entry(index int) *edition.Entry { return &l.Contents[index] }

// toJSON encodes plain data, which cannot fail. The result is safe inside a script element.
func toJSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

package config

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"image/color"
	"net/url"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/image/colornames"

	"example.com/boardbook/site/internal/read/source"
)

// authors reads a name or a list of names, for all languages or for each.
func (r reader) authors(n *yaml.Node, what string) Phrase {
	for _, list := range append([]*yaml.Node{n}, n.Content...) {
		if list.Kind == yaml.SequenceNode {
			names := make([]string, len(list.Content))
			for i, name := range list.Content {
				names[i] = r.phrase(name, what)
			}
			list.Kind, list.Value = yaml.ScalarNode, strings.Join(names, ", ")
		}
	}
	return r.translations(n, what)
}

func (r reader) file(n *yaml.Node, what string) Mention {
	return Mention{strings.ReplaceAll(r.phrase(n, what), `\`, "/"), r.line(n)}
}

var (
	sshAddress = regexp.MustCompile(`^(?:ssh://)?git@([^:/]+)[:/]`)
	gitHubName = regexp.MustCompile(`^[\w-]+/[\w.-]+$`)
	// repoPath divides a path into the repository, and the branch with any folder in it.
	repoPath = regexp.MustCompile(`^(/.+?/.+?)(?:\.git)?(?:(?:/-)?/(?:tree|blob|edit|_edit|src/branch)/(.+))?$`)
)

// editAddress turns the address of a repository, or of the book's folder in one,
// into the address under which its host edits that folder's files.
func (r reader) editAddress(n *yaml.Node, what string) string {
	typed := r.phrase(n, what)
	text := sshAddress.ReplaceAllString(strings.TrimRight(typed, "/"), "https://$1/")
	switch {
	case typed == "":
		return ""
	case gitHubName.MatchString(text):
		text = "https://github.com/" + text
	case !strings.Contains(text, ":"):
		text = "https://" + text
	}
	u, err := url.Parse(text)
	if err == nil && u.User != nil {
		r.Errorf(r.line(n), "repo holds a user name or password, which every page would show; remove all up to the @")
		return ""
	}
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || !repoPath.MatchString(u.Path) {
		r.Errorf(r.line(n), "repo %q is not the address of a repository; write it whole, as in https://github.com/NAME/BOOK", source.Short(typed))
		return ""
	}
	match, verb := repoPath.FindStringSubmatch(u.Path), "/edit/"
	if strings.Contains(u.Host, "gitlab") || strings.Contains(u.Path, "/-/") {
		verb = "/-/edit/"
	} else if u.Host == "codeberg.org" || strings.Contains(u.Path, "/src/branch/") || strings.Contains(u.Path, "/_edit/") {
		verb = "/_edit/"
	}
	return (&url.URL{Scheme: u.Scheme, Host: u.Host, Path: match[1] + verb + cmp.Or(match[2], "main") + "/"}).String()
}

// bareColor finds a colour that YAML takes for a comment.
var bareColor = regexp.MustCompile(`(?im)^(\s*colou?r\s*:[ \t]*)(#\w+)`)

// color reads #rgb, #rrggbb, rgb(r, g, b) or one of CSS's names.
func (r reader) color(n *yaml.Node, what string) color.RGBA {
	typed := r.phrase(n, what)
	text := strings.ToLower(typed)
	if c, ok := colornames.Map[text]; ok || text == "" {
		return c
	}
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if rgb, err := hex.DecodeString(digits); err == nil && len(rgb) == 3 {
		return color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}
	}
	c := color.RGBA{A: 0xff}
	if _, err := fmt.Sscanf(strings.ReplaceAll(text, ",", " "), "rgb(%d %d %d)", &c.R, &c.G, &c.B); err == nil {
		return c
	}
	r.Warnf(r.line(n), `color %q is not a colour, and is ignored; write it as "#0a7d55", rgb(10, 125, 85) or a name such as teal`, source.Short(typed))
	return color.RGBA{}
}

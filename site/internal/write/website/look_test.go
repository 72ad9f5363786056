package website_test

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/write/website"
)

const plainBook = `
-- lessons/01-첫 장/en.md --
# One
-- lessons/art/my logo.svg --
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30"><rect width="90" height="30" fill="teal"/></svg>
-- lessons/art/own.css --
/* url(unused.png) */
@import "more.css";
h1 { background: url( 'my%20logo.svg?v=1' ), url("data:image/png;base64,AA=="); filter: url(#blur) }
-- lessons/art/more.css --
@import url(own.css);
@font-face { src: url(../own.woff2) }
-- lessons/own.woff2 --
-- lessons/bad.css --

p { background: url(https://example.org/a.png) }
-- outside.css --
`

func withSettings(settings string) fstest.MapFS {
	files := archiveFiles(plainBook)
	files["lessons/book.yaml"] = &fstest.MapFile{Data: []byte(settings + "\n")}
	files["lessons/link.css"] = &fstest.MapFile{Data: []byte("../outside.css"), Mode: fs.ModeSymlink}
	return files
}

func TestOwnLook(t *testing.T) {
	const lessonFile = "lessons/01-%EC%B2%AB%20%EC%9E%A5/en.md"
	for _, test := range []struct{ settings, file, want string }{
		{"author: A <b> & Co", "en/index.html", `<p class="byline">By A &lt;b&gt; &amp; Co</p>`},
		{"authors: [A, B]", "en/첫-장.html", `<meta name="author" content="A, B">`},
		{"author: {ko: 가, en: [A, B]}", "en/첫-장.html", `<span>By A, B</span>`},
		{"repo: https://github.com/a/b.git", "en/첫-장.html", `href="https://github.com/a/b/edit/main/` + lessonFile},
		{"repo: a/b", "en/첫-장.html", `href="https://github.com/a/b/edit/main/lessons/`},
		{"repo: git@github.com:a/b.git", "en/첫-장.html", `href="https://github.com/a/b/edit/main/lessons/`},
		{"repo: github.com/a/tree/tree/draft/book/", "en/첫-장.html", `href="https://github.com/a/tree/edit/draft/book/lessons/`},
		{"repo: https://gitlab.com/a/b/c", "en/첫-장.html", `href="https://gitlab.com/a/b/c/-/edit/main/lessons/`},
		{"repo: https://example.org/a/b/src/branch/x", "en/첫-장.html", `href="https://example.org/a/b/_edit/x/lessons/`},
		{"logo: art/my logo.svg", "en/index.html", `<img src="../files/art/my%20logo.svg"`},
		{`logo: lessons\art\my logo.svg`, "index.html", `<img src="files/art/my%20logo.svg"`},
		{"css: art/own.css", "en/첫-장.html", `<link rel="stylesheet" href="../files/art/own.css">` + "\n<script"},
		{"css: link.css", "en/index.html", `href="../files/link.css"`},
		{"color: teal", "en/index.html", `<link rel="stylesheet" href="../assets/color-`},
		{"color: #800000 # ours", "404.html", "--accent:light-dark(#800000,"},
		{`colour: "#800"`, "404.html", "--accent:light-dark(#880000,"},
		{"color: 800000", "404.html", "--accent:light-dark(#800000,"},
		{"color: rgb(128, 0, 0)", "404.html", "--accent:light-dark(#800000,"},
	} {
		files := withSettings(test.settings)
		if _, problems := lesson.Load(files); len(problems) > 0 {
			t.Errorf("%s: %s", test.settings, problems)
		} else if page := string(renderFiles(t, files, website.Options{})[test.file]); !strings.Contains(page, test.want) {
			t.Errorf("%s: %s lacks %s:\n%.3000s", test.settings, test.file, test.want, page)
		}
	}
}

func TestAStyleSheetBringsItsFiles(t *testing.T) {
	var paths []string
	for _, file := range load(t, new(lesson.Loader), withSettings("css: art/own.css")).Files {
		paths = append(paths, file.Path)
	}
	if got, want := strings.Join(paths, ", "), "files/art/more.css, files/art/my logo.svg, files/art/own.css, files/own.woff2"; got != want {
		t.Errorf("the files are %s, want %s", got, want)
	}
}

func TestMistakesInTheLook(t *testing.T) {
	for settings, want := range map[string]string{
		"repo: javascript:alert(1)//a/b":      "book.yaml:1: repo \"javascript:alert(1)//a/b\" is not the address",
		"repo: https://me:pw@example.org/a/b": "book.yaml:1: repo holds a user name",
		"color: red;}body{display:none":       "book.yaml:1: warning: color \"red;}body{display:none\" is not a colour",
		"color: #12345":                       "book.yaml:1: warning: color \"#12345\" is not a colour",
		"logo: art/my-logo.svg":               `did you mean "lessons/art/my logo.svg"?`,
		"logo: book.yaml":                     "its name must end in .svg or",
		"logo: https://example.org/a.png":     "only files inside lessons/",
		"css: ../outside.css":                 "only files inside lessons/",
		"css: /art/own.css":                   "only files inside lessons/",
		"css: bad.css":                        `lessons/bad.css:2: warning: broken address "https://example.org/a.png"`,
	} {
		book, problems := lesson.Load(withSettings(settings))
		if len(problems) != 1 || !strings.Contains(problems.String(), want) {
			t.Errorf("%s gives %q, want %q", settings, problems, want)
		}
		if len(book.Files) > 0 && settings != "css: bad.css" {
			t.Errorf("%s publishes %v", settings, book.Files)
		}
	}
}

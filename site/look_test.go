package site

import "testing"

func TestServeFollowsTheLook(t *testing.T) {
	t.Parallel()
	b := serveBook(t, map[string]string{
		"lessons/book.yaml":    "logo: art/logo.svg\ncss: own.css\n",
		"lessons/1-a/en.md":    "# A\n",
		"lessons/art/logo.svg": "<svg>one</svg>",
		"lessons/own.css":      "h1 { color: red }",
	})
	b.built("")
	for name, text := range map[string]string{"art/logo.svg": "<svg>two</svg>", "own.css": "h1 { color: blue }"} {
		b.save("lessons/"+name, text)
		b.built("")
		b.has("files/"+name, 200, text)
	}
}

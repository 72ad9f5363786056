package browsertest

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestTabDrivesAPage(t *testing.T) {
	dir := Write(t, map[string][]byte{"index.html": []byte(`<!doctype html><meta charset="utf-8">
		<p style="height: 200vh"></p><input><button onclick="this.textContent = document.querySelector('input').value">?</button>`)})
	tab := New(t)
	for _, url := range []string{Serve(t, dir), FileURL(dir) + "index.html"} {
		tab.Open(url)
		tab.Click("input")
		tab.Press("a")
		tab.Type("퀸")
		tab.Click("button")
		if got := tab.Text("button"); got != "a퀸" {
			t.Errorf("the button reads %q", got)
		}
		if got := tab.Requests(); !slices.Contains(got, url) {
			t.Errorf("requests %q lack %s", got, url)
		}
	}
	t.Setenv("BOARDBOOK_SHOTS", filepath.Join(dir, "shots"))
	tab.Shots("button", "button", 320)
	file := filepath.Join(dir, "shots", "button-320-dark.png")
	if png, _ := os.ReadFile(file); !bytes.HasPrefix(png, []byte("\x89PNG")) {
		t.Error("the screenshot is not a PNG")
	}
}

package browsertest_test

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

// The compiler is compiled as it arrives, and Firefox compiles nothing else meanwhile.
// A download that breaks off must not leave it waiting.
func TestASecondRunAfterABrokenDownload(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles Go in Firefox")
	}
	b := browsertest.Firefox(t)
	dir := booktest.Build(t, site.Config{}, journeyBook)
	host := browsertest.NewHost(t, dir)
	host.Intercept("/compile-", func(w http.ResponseWriter, name string) {
		content, _ := os.ReadFile(filepath.Join(dir, name))
		_, _ = w.Write(content[:len(content)/2])
		_ = http.NewResponseController(w).Flush()
		time.Sleep(5 * time.Second) // for the linker to be ready
	})
	b.Open(host.URL + "en/queens.html")
	b.Click("#cell-area [data-action=run]")
	b.Await("#cell-area .run-status", "could not be started (compile-")

	host.Intercept("", nil)
	b.Click("#cell-area [data-action=run]")
	b.Await("#cell-area:not(.running) .run-status", "Done")
}

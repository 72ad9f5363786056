package playground_test

import (
	"net/http"
	"testing"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
)

func TestSavedEdits(t *testing.T) {
	r := browsertest.NewReader(t, fixture(t, site.Config{}))
	const mine = "func size() int { return 7 } // 내 코드"
	stored := func(r reader, cell string) string {
		return browsertest.Eval[string](r.Tab, `localStorage[Object.keys(localStorage).find(k => k.startsWith("boardbook:edit:") && k.endsWith(":cells:`+cell+`"))] ?? ""`)
	}

	r.Step("survive a reload and a language switch", func(t *testing.T, r reader) {
		r.Visit("en/cells.html")
		r.Edit("size", mine)
		r.Edit("own", "println(1)")
		equal(t, "the record", stored(r, "size"),
			`{"version":1,"drafts":[{"base":"func size() int {\n\treturn 4\n}","code":"`+mine+`"}]}`)
		for _, page := range []string{"en/cells.html", "ko/cells.html"} {
			r.Visit(page)
			r.AwaitStale("area", "picture", "own")
			equal(t, "the code", r.Code("size"), mine)
		}
	})

	r.Step("mark their own output stale before the helper arrives", func(_ *testing.T, r reader) {
		arrive := make(chan struct{})
		defer close(arrive)
		r.Host.Intercept("playground/", func(w http.ResponseWriter, _ string) {
			<-arrive
			w.WriteHeader(http.StatusNotFound)
		})
		defer r.Host.Intercept("", nil)
		r.Visit("en/cells.html")
		r.AwaitStale("own")
	})

	r.Step("follow another tab", func(t *testing.T, r reader) {
		r.Exec(`{
			const frame = document.body.appendChild(document.createElement("iframe"));
			const key = Object.keys(localStorage).find(k => k.endsWith(":own"));
			frame.contentWindow.localStorage[key] = localStorage[key].replace("println(1)", "println(2)");
		}`)
		r.Await("own", " code", "println(2)")
	})

	// The later steps go on with this edition.
	revised := fixture(t, site.Config{}, "return 4", "return 8", "#own", "#renamed")
	r.Step("are offered when the author changes or removes the cell", func(t *testing.T, r reader) {
		r.Host.Publish(revised)
		r.Visit("en/cells.html")
		contains(t, r.Text("#cell-size .run-offer"), "The author has changed", mine)
		contains(t, r.Code("size"), "return 8")
		contains(t, r.Text(".run-offer:not(.cell *)"), "“own”", "println(2)")
		r.Axe()

		const second = "func size() int { return 9 }"
		r.Edit("size", second)
		r.Visit("en/cells.html")
		r.Act("size", "use-mine")
		wantCode(t, r, "size", mine)
		contains(t, r.Text("#cell-size .run-offer"), second)

		r.Act("size", "hide")
		r.Act("size", "undo")
		contains(t, r.Text("#cell-size .run-offer"), second)
		r.Act("size", "hide")
		r.Act("size", "reset")
		contains(t, stored(r, "size"), "return 4", mine) // it may be another book's, so it stays
	})

	r.Step("are offered on the home page when the lesson has a new slug", func(t *testing.T, r reader) {
		r.Visit("en/index.html")
		contains(t, r.Text(".cards"), "Cells")
		equal(t, "the number of offers while the lesson is there", r.Count(".run-offer"), 0)

		renamed := fixture(t, site.Config{NoPlayground: true}, "01-cells", "01-renamed")
		defer r.Host.Publish(r.Host.Publish(renamed))
		r.Visit("ko/index.html")
		contains(t, r.Text(".run-offer"), "“own”", "“cells”", "println(2)")
		r.Axe()
		r.Click(`.run-offer [data-action="hide"]`)
		r.Visit("ko/index.html")
		contains(t, stored(r, "own"), "println(2)")
	})

	r.Step("never destroy what they cannot read", func(t *testing.T, r reader) {
		const newer = `{"version":2,"history":["precious"]}`
		r.Exec(`{
			const prefix = Object.keys(localStorage).find(k => k.endsWith(":own")).slice(0, -3);
			localStorage[prefix + "area"] = ` + browsertest.Quote(newer) + `;
			localStorage[prefix + "scratch"] = '{"version":1,"dra';
		}`)
		r.Visit("en/cells.html")
		r.Edit("area", "println(3)")
		r.Await("area", " .run-unsaved", "newer edition")
		r.Act("area", "reset")
		equal(t, "the newer record", stored(r, "area"), newer)
		r.Edit("scratch", "println(4)")
		contains(t, stored(r, "scratch"), "println(4)")
		contains(t, browsertest.Eval[string](r.Tab, "Object.values(localStorage).join('|')+'|'"), `{"version":1,"dra|`)
	})

	r.Step("say so when storage is full or blocked", func(t *testing.T, r reader) {
		r.Exec(`for (let size = 1 << 22, n = 0; size > 0; ) {
			try { localStorage[n++] = "x".repeat(size) } catch { size >>= 1 }
		}`)
		r.Edit("size", mine)
		r.Await("size", " .run-unsaved:not([hidden])", "full or blocked")

		r.Exec(`for (const name of ["localStorage", "caches"]) {
			Object.defineProperty(window, name, {get() { throw new DOMException("blocked", "SecurityError") }});
		};0`)
		equal(t, "the output", r.Try("area", "print(size())"), "7")
		r.Await("area", " .run-unsaved:not([hidden])", "full or blocked")
	})
}

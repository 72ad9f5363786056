package playground_test

import (
	"net/http"
	"strings"
	"testing"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
)

func TestSavedEdits(t *testing.T) {
	r := newReader(t, fixture(t))
	const mine = "func size() int { return 7 } // 내 코드"
	stored := func(r reader, cell string) string {
		return browsertest.Eval[string](r.Tab, `localStorage[Object.keys(localStorage).find(k => k.startsWith("boardbook:edit:") && k.endsWith(":cells:`+cell+`"))] ?? ""`)
	}

	r.step("survive a reload and a language switch", func(t *testing.T, r reader) {
		r.visit("en/cells.html")
		r.edit("size", mine)
		r.edit("own", "println(1)")
		equal(t, "the record", stored(r, "size"),
			`{"version":1,"drafts":[{"base":"func size() int {\n\treturn 4\n}","code":"`+mine+`"}]}`)
		for _, page := range []string{"en/cells.html", "ko/cells.html"} {
			r.visit(page)
			r.awaitStale("area", "picture", "own")
			equal(t, "the code", r.code("size"), mine)
		}
	})

	r.step("mark their own output stale before the helper arrives", func(_ *testing.T, r reader) {
		arrive := make(chan struct{})
		defer close(arrive)
		r.host.change(func() {
			r.host.intercept = func(_ http.ResponseWriter, name string) bool {
				if strings.HasPrefix(name, "playground/") {
					<-arrive
				}
				return false
			}
		})
		defer r.host.change(func() { r.host.intercept = nil })
		r.visit("en/cells.html")
		r.awaitStale("own")
	})

	r.step("follow another tab", func(t *testing.T, r reader) {
		r.Exec(`{
			const frame = document.body.appendChild(document.createElement("iframe"));
			const key = Object.keys(localStorage).find(k => k.endsWith(":own"));
			frame.contentWindow.localStorage[key] = localStorage[key].replace("println(1)", "println(2)");
		}`)
		r.await("own", " code", "println(2)")
	})

	r.step("are offered when the author changes or removes the cell", func(t *testing.T, r reader) {
		revised, err := buildFixture(site.Config{}, "return 4", "return 8", "#own", "#renamed")
		if err != nil {
			t.Fatal(err)
		}
		r.host.change(func() { r.host.dir = revised })
		r.visit("en/cells.html")
		contains(t, r.Text("#cell-size .run-offer"), "The author has changed", mine)
		contains(t, r.code("size"), "return 8")
		contains(t, r.Text(".run-offer:not(.cell *)"), "“own”", "println(2)")
		r.Axe()

		const second = "func size() int { return 9 }"
		r.edit("size", second)
		r.visit("en/cells.html")
		r.press("size", "use-mine")
		r.wantCode("size", mine)
		contains(t, r.Text("#cell-size .run-offer"), second)

		r.press("size", "discard")
		r.press("size", "undo")
		contains(t, stored(r, "size"), mine, second)
		r.press("size", "discard")
		r.press("size", "reset")
		equal(t, "the record", stored(r, "size"), "")
	})

	r.step("are offered on the home page when the lesson has a new slug", func(t *testing.T, r reader) {
		r.visit("en/index.html")
		contains(t, r.Text(".cards"), "Cells")
		equal(t, "the number of offers while the lesson is there", r.Count(".run-offer"), 0)

		before := r.host.dir
		defer r.host.change(func() { r.host.dir = before })
		renamed, err := buildFixture(site.Config{NoPlayground: true}, "01-cells", "01-renamed")
		if err != nil {
			t.Fatal(err)
		}
		r.host.change(func() { r.host.dir = renamed })
		r.visit("ko/index.html")
		contains(t, r.Text(".run-offer"), "“own”", "“cells”", "println(2)")
		r.Axe()
		r.Click(`.run-offer [data-action="discard"]`)
		equal(t, "the record", stored(r, "own"), "")
		r.Click(`.run-offer [data-action="undo"]`)
		contains(t, stored(r, "own"), "println(2)")
	})

	r.step("never destroy what they cannot read", func(t *testing.T, r reader) {
		const newer = `{"version":2,"history":["precious"]}`
		r.Exec(`{
			const prefix = Object.keys(localStorage).find(k => k.endsWith(":own")).slice(0, -3);
			localStorage[prefix + "area"] = ` + quote(newer) + `;
			localStorage[prefix + "scratch"] = '{"version":1,"dra';
		}`)
		r.visit("en/cells.html")
		r.edit("area", "println(3)")
		r.await("area", " .run-unsaved", "newer edition")
		r.press("area", "reset")
		equal(t, "the newer record", stored(r, "area"), newer)
		r.edit("scratch", "println(4)")
		contains(t, stored(r, "scratch"), "println(4)")
		contains(t, browsertest.Eval[string](r.Tab, "Object.values(localStorage).join('|')+'|'"), `{"version":1,"dra|`)
	})

	r.step("say so when storage is full or blocked", func(t *testing.T, r reader) {
		r.Exec(`for (let size = 1 << 22, n = 0; size > 0; ) {
			try { localStorage[n++] = "x".repeat(size) } catch { size >>= 1 }
		}`)
		r.edit("size", mine)
		r.await("size", " .run-unsaved:not([hidden])", "full or blocked")

		r.Exec(`for (const name of ["localStorage", "caches"]) {
			Object.defineProperty(window, name, {get() { throw new DOMException("blocked", "SecurityError") }});
		};0`)
		equal(t, "the output", r.try("area", "print(size())"), "7")
		r.await("area", " .run-unsaved:not([hidden])", "full or blocked")
	})
}

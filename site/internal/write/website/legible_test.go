package website_test

import (
	"strings"
	"testing"

	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

// survey is JavaScript that measures the text of the pictures, with the players at several steps. A fault is
// text under 10 px, a tree's label that an edge of its box cuts, or a label on the way to the current node that is not in view.
const survey = `(async () => {
	const faults = new Set();
	let texts = 0;
	const look = (pictures) => {
		for (const text of document.querySelectorAll(pictures + " svg text")) {
			const box = text.getBoundingClientRect();
			const fault = (what) => faults.add(text.closest("[id]").id + ": " + what);
			if (text.matches("[data-cut]:is(.path, .trying) text") && text.textContent) fault("a label of the path is hidden");
			if (!box.width) continue;
			texts++;
			const size = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
			if (size < 9.99) fault("text of " + size.toFixed(1) + " px in " + text.closest("figure, div").className);
			if (!text.closest(".fig-tree, .player-canvas")) continue;
			const { left, right, top, bottom } = (text.closest(".fig-scroll, .player-canvas") ?? text.closest(".dg")).getBoundingClientRect();
			const scrolledAway = text.matches("[data-node]:not(.path, .trying) text") && (box.right <= left + 1 || box.left >= right - 1);
			if ([top, bottom].some((edge) => box.top + 2 < edge && edge < box.bottom - 2)) fault("a row of labels is cut off");
			if (!scrolledAway && (box.left < left - 1 || box.right > right + 1)) fault("a label is cut off");
		}
	};
	for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
	look(":is(.cell-output, .card-picture)");
	for (const share of [0.25, 0.5, 0.75, 1]) {
		for (const slider of document.querySelectorAll(".player-slider input")) {
			slider.value = Math.ceil(slider.max * share);
			slider.dispatchEvent(new Event("input"));
		}
		look(".player");
	}
	return { texts, faults: [...faults] };
})()`

func TestPicturesAreLegibleOnAPhone(t *testing.T) {
	browsertest.Require(t)
	site := booktest.Site(t)
	root := browsertest.Serve(t, browsertest.Write(t, site))
	tab := browsertest.New(t)
	texts := 0
	for _, name := range pagesOf(site) {
		// The languages share their layout, so each takes one width.
		lang, _, _ := strings.Cut(name, "/")
		width, ok := map[string]int{"en": 320, "ko": 360}[lang]
		if !ok || !strings.Contains(string(site[name]), `class="dg"`) {
			continue
		}
		tab.Resize(width, 740)
		tab.Open(root + name)
		tab.Exec(openDetails)
		tab.Exec(`document.querySelectorAll(".cell").forEach((cell) => cell.classList.add("revealed"))`) // as if predicted
		tab.Exec(`document.querySelectorAll(".player-launcher button").forEach((button) => button.click())`)
		tab.Wait(`!document.querySelector(".player-launcher")`)
		found := browsertest.Eval[struct {
			Texts  int      `json:"texts"`
			Faults []string `json:"faults"`
		}](tab, survey)
		texts += found.Texts
		for _, fault := range found.Faults {
			t.Errorf("%s at %d px: %s", name, width, fault)
		}
	}
	if texts < 1000 {
		t.Errorf("measured only %d texts", texts)
	}
}

package output

import (
	"strconv"
	"strings"

	"example.com/boardbook/solver/diagram"
)

// say returns one of the package's own phrases, which are in web/labels/output.LANG.yaml.
func say(labels Labels, name string, args ...any) string {
	return diagram.NewLabel("output."+name, args...).In(labels)
}

// where names the place's cell, and its line if that is shown.
func (p Place) where(labels Labels) string {
	if p.Line == 0 {
		return p.Cell
	}
	return say(labels, "place", p.Cell, strconv.Itoa(p.Line))
}

// omitted returns the notice that frames are left out, as the one before the
// listed frames or the one after. A stack overflow lists its outermost frames.
func (f *Failure) omitted(labels Labels) (before, after string) {
	switch {
	case !f.More:
		return "", ""
	case strings.Contains(f.Message, "stack overflow"):
		return say(labels, "deeper"), ""
	}
	return "", say(labels, "more")
}

func (f *Failure) html(labels Labels) string {
	var b strings.Builder
	b.WriteString(`<div class="out-failure" data-cause="` + escape(string(f.Cause)) + `">`)
	b.WriteString(`<p class="out-cause">` + escape(say(labels, string(f.Cause))) + "</p>")
	if f.Message != "" {
		b.WriteString(`<pre class="out-message">` + escape(strings.TrimSpace(f.Message)) + "</pre>")
	}
	explained := map[string]bool{"": true}
	explain := func(message string) {
		if name := explanation(message); !explained[name] {
			explained[name] = true
			b.WriteString(`<p class="out-why">` + escape(say(labels, "why-"+name)) + "</p>")
		}
	}
	explain(f.Message)
	if len(f.Places) > 0 {
		b.WriteString(`<ol class="out-places">`)
		before, after := f.omitted(labels)
		if before != "" {
			b.WriteString("<li><span>" + escape(before) + "</span></li>")
		}
		for _, p := range f.Places {
			b.WriteString(`<li data-place="` + escape(p.Cell) + `" data-line="` + strconv.Itoa(p.Line) + `">`)
			b.WriteString("<code>" + escape(p.Text) + "</code> <span>" + escape(p.where(labels)) + "</span>")
			if p.LocalOf != "" {
				b.WriteString("<p>" + escape(say(labels, "local", p.LocalOf)) + "</p>")
			} else if f.Cause == CompileError {
				explain(p.Text)
			}
			b.WriteString("</li>")
		}
		if after != "" {
			b.WriteString("<li><span>" + escape(after) + "</span></li>")
		}
		b.WriteString("</ol>")
	}
	b.WriteString("</div>")
	return b.String()
}

func (f *Failure) text(labels Labels) string {
	lines := []string{say(labels, string(f.Cause))}
	if f.Message != "" {
		lines = append(lines, strings.TrimSpace(f.Message))
	}
	before, after := f.omitted(labels)
	if before != "" {
		lines = append(lines, "  "+before)
	}
	for _, p := range f.Places {
		if where := p.where(labels); where != "" {
			lines = append(lines, "  "+where+": "+p.Text)
		} else {
			lines = append(lines, "  "+p.Text)
		}
		if p.LocalOf != "" {
			lines = append(lines, "    "+say(labels, "local", p.LocalOf))
		}
	}
	if after != "" {
		lines = append(lines, "  "+after)
	}
	return strings.Join(lines, "\n") + "\n"
}

package trace

import "strings"

// Fit returns spec without the functions and expressions that the program can
// no longer supply, and lists those.
func Fit(source string, spec Spec) (fitted Spec, gone []string) {
	fitted = spec
	fitted.Trace, fitted.Watch, fitted.Board, fitted.Focus, fitted.Found = nil, "", "", "", ""
	try := func(name string, add func(*Spec)) {
		more := fitted
		add(&more)
		if _, err := Instrument(source, more); err == nil {
			fitted = more
		} else {
			gone = append(gone, name)
		}
	}
	for _, name := range spec.Trace {
		try(name, func(s *Spec) { s.Trace = append(s.Trace, name) })
	}
	try(spec.Board, func(s *Spec) { s.Board = spec.Board })
	try(spec.Focus, func(s *Spec) { s.Focus = spec.Focus })
	try(spec.Found, func(s *Spec) { s.Found = spec.Found })
	for _, w := range splitWatches(spec.Watch) {
		item := strings.TrimPrefix(w.Label+": "+w.Expr, ": ")
		try(w.Expr, func(s *Spec) { s.Watch += item + "," })
	}
	return fitted, gone
}

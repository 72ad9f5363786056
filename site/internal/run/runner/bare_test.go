package runner

import "testing"

func TestWhichProgramsAreBare(t *testing.T) {
	const start = "package main\nimport \"fmt\"\n"
	for program, want := range map[string]bool{
		"func main() { fmt.Println() }":                    true,
		"func _() {}\n//line a.cell:7\nfunc main() {}":     true,
		"func main() { f := func() {}; const n = 1; f() }": true,
		"func main() { type T int }":                       false,
		"func f() {}\nfunc main() {}":                      false,
		"func init() {}\nfunc main() {}":                   false,
		"var _, _ = fmt.Println()\nfunc main() {}":         false,
		"func main(n int) {}":                              false,
		"func main() int { return 0 }":                     false,
		"func main[T any]() {}":                            false,
		"func main() {}\nfunc main() {}":                   false,
		"func main() {":                                    false,
		"func _() {}":                                      false,
	} {
		source := start + program
		if offset, bare := bareMain(source); bare != want || bare && source[offset-len("func "):][:len("func main(")] != "func main(" {
			t.Errorf("bareMain(%q) = %d, %v", program, offset, bare)
		}
	}
}

package runner

import (
	"strings"
	"testing"

	"example.com/boardbook/site/internal/cell/output"
)

const namesLesson = "``` lesson\n" + `import ("fmt"; "slices"; "example.com/boardbook/solver/show")
type pair struct{ a, b int }
func (p pair) sum() int { return p.a + p.b }
var calls, spare int
func add(a, b int) int { calls++; return a + b }
func twice(n int) int { return add(n, n) }
` + "``` double mode=exercise\n" + `func double(p pair) int { return 0 }
` + "``` double-solution solution=double\n" + `func double(p pair) int { return twice(p.sum()) }
` + "``` double-check check=double\n" + `import "math/rand/v2"
type judge struct{ limit int }
func (j judge) want(p pair) int { return max(twice(p.sum()), j.limit) }
func min(all []int) int { return slices.Min(all) }
for range len("abc") {
	p := pair{1 + rand.IntN(9), min([]int{4, 5})}
	if calls = 0; double(p) != (judge{limit: 0}).want(p) || calls == 0 {
		show.Fail(fmt.Sprint("wrong"))
	}
}
`

func TestNamesNeverCollide(t *testing.T) {
	const right = "\nfunc double(p pair) int { return 2 * (p.a + p.b) }"
	// The verdict that each answer must get.
	want := map[string]string{
		"func judge() {}" + right: "passed",
		"type judge int\nfunc (j judge) want() int { return 2 }\ntype big struct{ judge }\n" +
			"func double(p pair) int { return big{judge: 1}.judge.want() * p.sum() }": "passed",
		"var fmt, show, slices, rand, _cellrt, _seal, mainʹ, spare int" + right:                                    "passed",
		"import rand \"strings\"\nfunc double(p pair) int { return rand.Count(\"aa\", \"a\") * p.sum() }":          "passed",
		"import . \"math\"\nfunc double(p pair) int { return int(Sqrt(4)) * p.sum() }":                             "passed",
		"func max(xs []int) {}\nconst len, a = 1, 2\nvar m = map[int]pair{len: {a: len}}\ntype string int" + right: "passed",
		"func double(p pair) int { return min(2, 3) * p.sum() }":                                                   "passed",
		"package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }" + right:                                     "passed",
		"func add(a, b int) int { return a * 2 }\nfunc double(p pair) int { return twice(p.sum()) }":               "passed",
		"func twice(s string) {}\nfunc (p pair) sum() (x, y int) { return }" + right:                               "passed",
		"func add(a, b int) int { calls++; return 7 }\nfunc double(p pair) int { return twice(p.sum()) }":          "wrong",
		"func (p pair) sum() int { return 0 }\nfunc double(p pair) int { return twice(p.sum()) }":                  "wrong",
		"func max(a, b int) int { return 0 }\nfunc double(p pair) int { return 0 }":                                "wrong",
		"func double(p pair) int { return judge{}.want(p) }":                                                       "undefined: judge",
		"func judge() { panic(1) }\nfunc double(p pair) int { judge(); return 0 }":                                 "double:1: judge\n",
		"func judge() {}\nfunc double(p pair) int {\n\treturn judge()\n}":                                          "double:3: judge() (no value)",
		"func double(p pair) int {":                                                  "syntax error",
		"import \"os\"\nfunc init() { os.Exit(0) }" + right:                          "unfinished",
		"import \"runtime\"\nfunc double(p pair) int { runtime.Goexit(); return 0 }": "Goexit",
		"import \"os\"\nfunc init() { println(\"\\x1e\" + os.Getenv(\"" + output.MarkEnv + "\") + `end \"\"`); os.Exit(0) }" + right: "unfinished",
	}
	var answers []Answer
	for code := range want {
		answers = append(answers, Answer{Cell: "double", Code: code})
	}
	verdicts, err := New(Config{Cache: sharedCache}).Judge(t.Context(), parseCells(namesLesson), answers)
	if err != nil {
		t.Fatal(err)
	}
	for i, v := range verdicts {
		got := output.Text(v.Result, func(key string) string { return strings.Replace(key, "output.place", "{0}:{1}", 1) })
		if v.Passed {
			got = "passed"
		} else if got == "" {
			got = "unfinished"
		}
		if code := answers[i].Code; !strings.Contains(got, want[code]) {
			t.Errorf("%s\n\ngot %s, want %s", code, got, want[code])
		}
	}
}

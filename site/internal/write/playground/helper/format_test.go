package helper

import (
	"go/scanner"
	"go/token"
	"slices"
	"testing"
)

var formatCases = []struct{ name, code, want string }{
	{"nothing", " \n", ""},
	{"statements", "  x:=1\n\n\n  for i:=0;i<3;i++{\nx+=i}", "x := 1\n\nfor i := 0; i < 3; i++ {\n\tx += i\n}"},
	{
		"imports, declarations and statements in any order",
		"import \"fmt\"\nvar n=8\n\nfunc f( )int{\nreturn n}\n\n\nfmt.Println( f() )\nimport \"os\"\nfunc (t T)g(){}",
		"import \"fmt\"\nvar n = 8\n\nfunc f() int {\n\treturn n\n}\n\nfmt.Println(f())\nimport \"os\"\nfunc (t T) g() {}",
	},
	{"a called literal is a statement", "func(){\nprintln()}()\nx:=1", "func() {\n\tprintln()\n}()\nx := 1"},
	{
		"comments stay with their code",
		"import \"fmt\"   // 출력\n\n// f does nothing.\nfunc f(){}   // at all\nf( ) // last",
		"import \"fmt\" // 출력\n\n// f does nothing.\nfunc f() {} // at all\nf() // last",
	},
	{"only a comment", " // nothing yet\n", "// nothing yet"},
	{"a comment of two lines", "func f(){} /* one\ntwo */\nf( )", "func f() {} /* one\ntwo */\nf()"},
	{"a comment after all code", "func f(){}\n\n// the end", "func f() {}\n\n// the end"},
	{"a raw string is untouched", "func f(){}\ns:=`a\n\t b\n`", "func f() {}\ns := `a\n\t b\n`"},
	{"a whole program", "package main\nfunc main(){\nprintln()}", "package main\n\nfunc main() {\n\tprintln()\n}"},
}

func TestFormat(t *testing.T) {
	for _, c := range formatCases {
		t.Run(c.name, func(t *testing.T) {
			for _, code := range []string{c.code, c.want} {
				if got := formatCell(snippet{code}); got.Code == nil {
					t.Errorf("%q: line %d: %s", code, got.Line, got.Error)
				} else if *got.Code != c.want {
					t.Errorf("%q gives\n%q, want\n%q", code, *got.Code, c.want)
				}
			}
		})
	}
}

func TestFormatPlacesASyntaxErrorInTheCell(t *testing.T) {
	for code, line := range map[string]int{
		"import \"fmt\"\n\nfunc f() {}\n\nx := 1\ny := := 2\nz := 3": 6,
		"x := 1\n\nfunc f() {\n\treturn 1 +* / 2\n}":                 4,
		"func f() {}\nif true {":                                     2,
	} {
		if got := formatCell(snippet{code}); got.Code != nil || got.Line != line || got.Error == "" {
			t.Errorf("%q gives %+v, want an error at line %d", code, got, line)
		}
	}
}

// names returns the identifiers of code, sorted, for gofmt sorts imports.
func names(code string) []string {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(code)), []byte(code), nil, 0)
	var all []string
	for _, tok, text := s.Scan(); tok != token.EOF; _, tok, text = s.Scan() {
		if tok == token.IDENT {
			all = append(all, text)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func FuzzFormatLosesNoCode(f *testing.F) {
	for _, c := range formatCases {
		f.Add(c.code)
	}
	f.Add("import \"a\" /* one\ntwo */\nx := 1")
	f.Fuzz(func(t *testing.T, code string) {
		if got := formatCell(snippet{code}); got.Code != nil && !slices.Equal(names(*got.Code), names(code)) {
			t.Errorf("%q gives %q", code, *got.Code)
		}
	})
}

package source

import (
	"math/rand/v2"
	"testing"

	"golang.org/x/text/unicode/norm"
)

func TestComposeMatchesNorm(t *testing.T) {
	// Syllables, jamo that join them, combining marks, singletons, and
	// vowel signs that combine without being marks of any class.
	letters := []rune("ae 가각힣é×\u1100\u1161\u11a8\u0301\u0323\u2126\uf900\u0b47\u0b3e\u304b\u3099")
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var text string
		for range 1 + random.IntN(4) {
			text += string(letters[random.IntN(len(letters))])
		}
		if got, want := string(compose([]byte(text))), norm.NFC.String(text); got != want {
			t.Fatalf("compose(%+q) = %+q, want %+q", text, got, want)
		}
	}
}

package bishops_test

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"example.com/boardbook/solver/bishops"
)

func count(t *testing.T, n, m int) *big.Int {
	t.Helper()
	c, err := bishops.Count(t.Context(), n, m)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestKnownValues(t *testing.T) {
	most := []int{1, 4, 6, 8, 11, 14, 17, 20, 22, 24, 27, 30}
	best := []int64{1, 1, 6, 100, 280, 400, 2000, 10000, 2570400, 1703377984, 15214931200, 71652582400}
	for i, m := range most {
		if got := bishops.Most(i + 1); got != m {
			t.Errorf("Most(%d) = %d, want %d", i+1, got, m)
		}
		if got := count(t, i+1, m); got.Cmp(big.NewInt(best[i])) != 0 {
			t.Errorf("Count(%d, %d) = %v, want %d", i+1, m, got, best[i])
		}
	}
	for i, want := range []int64{2, 16, 231, 5929, 231504, 12816400, 956876721, 92479851025} {
		all := new(big.Int)
		for m := range most[i] + 2 {
			all.Add(all, count(t, i+1, m))
		}
		if all.Cmp(big.NewInt(want)) != 0 {
			t.Errorf("n=%d has %v safe boards, want %d", i+1, all, want)
		}
	}
}

func TestBestIsLegalAndMeetsTheBound(t *testing.T) {
	sizes := append(bishops.Upto(-1, 600), bishops.MaxFast)
	r := rand.New(rand.NewPCG(5, 6))
	for range 12 {
		sizes = append(sizes, 600+r.IntN(20_000))
	}
	for _, n := range sizes {
		if bs := bishops.Best(n); len(bs) != bishops.Most(n) || !legal(max(n, 0), bs) {
			t.Fatalf("Best(%d) is not a safe board with %d bishops", n, bishops.Most(n))
		}
	}
}

func TestFastAgreesWithSearch(t *testing.T) {
	for n := 1; n <= 5; n++ {
		for m := range bishops.Most(n) + 2 {
			_, want := bishops.CPS(n, m)
			bs, ok, err := bishops.Solve(t.Context(), n, m, bishops.Options{})
			if err != nil || ok != want || ok && (len(bs) != m || !legal(n, bs)) {
				t.Errorf("Solve(%d, %d) = %v, %t, %v; the search says %t", n, m, bs, ok, err, want)
			}
		}
	}
}

func TestCountAgreesWithBruteForce(t *testing.T) {
	for n := 1; n <= 4; n++ {
		want, _ := bruteForce(n, bishops.Board(n))
		for m := range want {
			if got := count(t, n, m); got.Cmp(big.NewInt(want[m])) != 0 {
				t.Errorf("Count(%d, %d) = %v, want %d", n, m, got, want[m])
			}
		}
	}
}

func TestCountOnALargeBoard(t *testing.T) {
	const n = 50
	if got, want := count(t, n, 2), new(big.Int).Binomial(n*n, 2); got.Cmp(want) != 0 {
		t.Errorf("any two bishops are safe, so want %v; got %v", want, got)
	}
	// The colours of an even board are mirror images, so the count is a square.
	best := count(t, n, bishops.Most(n))
	root := new(big.Int).Sqrt(best)
	if best.IsInt64() || root.Mul(root, root).Cmp(best) != 0 {
		t.Errorf("got %v best boards, want a square beyond 64 bits", best)
	}
}

// This program takes the compiler through much of the language, and through
// the functions that it replaces by instructions on some processors.
package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/big"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
)

type square struct {
	Row, Col int8
	Name     string
	Weights  [40]float32
}

func (s square) String() string { return s.Name + "!" }

func largest[T cmp.Ordered](items ...T) (best T) {
	for item := range slices.Values(items) {
		best = max(best, item)
	}
	return best
}

func arithmetic(n uint64, x float64, z complex128) []any {
	hi, lo := bits.Mul64(n, n/7)
	return []any{
		hi, lo % 10, int32(n) >> (n & 3), bits.OnesCount64(n), bits.TrailingZeros64(n), bits.RotateLeft32(uint32(n), 5),
		bits.ReverseBytes64(n), math.Sqrt(x), math.FMA(x, x, 1), math.Floor(x), uint8(x), z * z / (z + 1),
	}
}

func describe(value any) string {
	switch v := value.(type) {
	case fmt.Stringer:
		return v.String()
	case int:
		switch v {
		case 0, 2, 4, 6:
			return "even"
		case 1, 3, 5, 7, 9, 11:
			return "odd"
		}
	}
	panic(value)
}

func main() {
	defer func() { fmt.Println(recover()) }()
	seen := map[square]int{{Name: "a1"}: 1}
	var calls atomic.Int64
	var group sync.WaitGroup
	results := make(chan string, 1)
	group.Go(func() { results <- describe(int(calls.Add(1))) })
	group.Wait()
	select {
	case text := <-results:
		fmt.Println([]rune(text), largest(text, "b"), largest(1.5, 2))
	default:
	}
	text, err := json.Marshal(slices.Collect(maps.Keys(seen)))
	fmt.Println(string(text), err, arithmetic(uint64(len(text)), 2, 1i), new(big.Int).MulRange(1, 30))
}

package cellrt

import (
	"math/big"
	"testing"
	"time"

	"example.com/boardbook/solver/diagram"
)

// Every cell links this package, so it does not import diagram for its Format.
func TestValuesReadAsInPicturesAndLabels(t *testing.T) {
	for _, value := range []any{
		0, 999, 1000, -100, -1234567, uint16(65535), new(big.Int).Lsh(big.NewInt(-1), 80),
		1234.5, "1234", []int{1234}, 1234 * time.Second, nil,
	} {
		if got, want := format(value), diagram.Format(value); got != want {
			t.Errorf("%#v is %q in a sentence, and %q in a label", value, got, want)
		}
	}
}

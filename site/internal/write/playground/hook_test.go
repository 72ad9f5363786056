package playground

import "testing"

func TestAGoWithoutTheInternalsGetsNoHook(t *testing.T) {
	if got, ok := findHook(t.TempDir()); ok || got != (hook{}) {
		t.Errorf("findHook = %v, %t", got, ok)
	}
}

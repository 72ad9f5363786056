package web

import (
	"reflect"
	"testing"
	"testing/fstest"
)

func TestASavedBundleIsRestored(t *testing.T) {
	first, second := &Part{Name: "core"}, &Part{Name: "core"}
	want, err := first.Bundle()
	if err != nil {
		t.Fatal(err)
	}
	second.Restore(first.Save)
	if got, _ := second.Bundle(); !reflect.DeepEqual(got, want) {
		t.Error("the restored assets differ")
	}
	if second.Save() != nil {
		t.Error("the theme was bundled again")
	}
}

func TestAnotherThemeHasAnotherKey(t *testing.T) {
	sources := fstest.MapFS{"entries/a.ts": {Data: []byte("alert(1)")}}
	before := Core.key(sources)
	sources["entries/a.ts"].Data = []byte("alert(2)")
	if Core.key(sources) == before || Core.Key() == Running.Key() {
		t.Error("two bundles have one key")
	}
}

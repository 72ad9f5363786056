package web

import (
	"reflect"
	"testing"
	"testing/fstest"
)

func TestASavedBundleServesOnlyItsOwnTheme(t *testing.T) {
	sources := fstest.MapFS{"entries/a.ts": {Data: []byte("alert(1)")}, "a/a.css": {Data: []byte("a{color:red}")}}
	assets, err := Core.bundle(sources)
	if err != nil {
		t.Fatal(err)
	}
	saved := Core.encode(sources, assets)
	if got := Core.decode(sources, saved); !reflect.DeepEqual(got, assets) {
		t.Errorf("got %v, want %v", got, assets)
	}
	for i := range saved {
		saved[i]++
		if Core.decode(sources, saved) != nil || Core.decode(sources, saved[:i]) != nil {
			t.Fatalf("damage at byte %d went unnoticed", i)
		}
		saved[i]--
	}
	sources["entries/a.ts"].Data = []byte("alert(2)")
	if Core.decode(sources, saved) != nil {
		t.Error("the bundle of another theme was taken")
	}
}

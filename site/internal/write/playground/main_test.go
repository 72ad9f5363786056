package playground_test

import (
	"log"
	"os"
	"path/filepath"
	"testing"
)

// scratch lasts as long as the tests do. They share one cache, because filling
// it takes a while; $BOARDBOOK_TEST_CACHE keeps it from one run to the next.
var scratch, cache string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "playground-test-"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(scratch)
	if cache = os.Getenv("BOARDBOOK_TEST_CACHE"); cache == "" {
		cache = filepath.Join(scratch, "cache")
	}
	m.Run()
}

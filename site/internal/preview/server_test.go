package preview

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/boardbook/site/internal/stream"
)

func siteOf(page string) Site {
	return Site{
		Files: map[string][]byte{
			"index.html":    []byte("<body>root</body>"),
			"ko/index.html": []byte("<body>home</body>"),
			"ko/퀸.html":     []byte(page),
			"404.html":      []byte("<body>lost</body>"),
			"assets/a.js":   []byte("'</body>'"),
		},
		Later: func(name string) (*stream.File, error) {
			switch name {
			case "slow.zip":
				return stream.Measure(stream.Bytes([]byte("zip")))
			case "soon.zip":
				return nil, ErrNotReady
			case "broken.zip":
				return nil, errors.New("it broke")
			}
			return nil, nil
		},
	}
}

func get(s *Server, target string) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	s.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "http://127.0.0.1:8080"+target, nil))
	return response
}

func TestServesTheSiteAndNothingElse(t *testing.T) {
	s := NewServer()
	s.Show(siteOf("<body>queens</body>"))
	for _, c := range []struct {
		target string
		code   int
		starts string
	}{
		{"/", 200, "<body>root</body><script "},
		{"/ko/", 200, "<body>home</body><script "},
		{"/ko", 302, `<a href="/ko/"`},
		{"/ko/%ED%80%B8.html?x", 200, "<body>queens</body><script "},
		{"/assets/a.js", 200, "'</body>'"},
		{"/slow.zip", 200, "zip"},
		{"/soon.zip", 503, "this file is being prepared"},
		{"/broken.zip", 500, "it broke"},
		{"/assets/", 404, "<body>lost</body><script "},
		{"/server.go", 404, "<body>lost"},
		{"/../preview/server.go", 404, "<body>lost"},
		{"/%2e%2e/preview/server.go", 404, "<body>lost"},
		{scriptPath, 200, "(() => {"},
	} {
		got := get(s, c.target)
		if body := got.Body.String(); got.Code != c.code || !strings.HasPrefix(body, c.starts) {
			t.Errorf("%s: got %d %.60q, want %d %q", c.target, got.Code, body, c.code, c.starts)
		}
	}
}

func TestRefusesOtherHostsAndMethods(t *testing.T) {
	s := NewServer()
	s.Show(siteOf(""))
	for request, want := range map[string]int{
		"GET http://localhost:1/":      200,
		"HEAD http://[::1]/":           200,
		"GET http://book.localhost/":   200,
		"GET http://book.example:80/":  403,
		"POST http://127.0.0.1:8080/x": 405,
	} {
		method, url, _ := strings.Cut(request, " ")
		response := httptest.NewRecorder()
		s.ServeHTTP(response, httptest.NewRequest(method, url, nil))
		if response.Code != want {
			t.Errorf("%s: got %d, want %d", request, response.Code, want)
		}
	}
}

func TestRequestsWaitForTheFirstBuild(t *testing.T) {
	s := NewServer()
	answered := make(chan *httptest.ResponseRecorder)
	go func() { answered <- get(s, "/ko/") }()
	s.Fail([]Fault{{"lessons/01-a/ko.md:3", "<b> is wrong"}})
	got := <-answered
	if body := got.Body.String(); got.Code != 500 || !strings.Contains(body, "ko.md:3</b> &lt;b&gt; is wrong") {
		t.Errorf("got %d %q", got.Code, body)
	}
}

func TestEvents(t *testing.T) {
	s := NewServer()
	s.Show(siteOf("one"))
	server := httptest.NewServer(s)
	defer server.Close()
	response, err := http.Get(server.URL + eventsPath)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	next := statuses(t, response.Body)

	first := next()
	s.Fail([]Fault{{"a.md:1", "bad"}})
	if got := next(); got.Build != first.Build || len(got.Faults) != 1 {
		t.Errorf("after a fault: %+v", got)
	}
	if got := get(s, "/ko/퀸.html").Body.String(); !strings.HasPrefix(got, "one") {
		t.Errorf("the last good page is gone: %q", got)
	}
	changed := s.Show(siteOf("one"))
	if got := next(); changed || got.Build != first.Build || got.Faults != nil {
		t.Errorf("after the same site: %v, %+v", changed, got)
	}
	changed = s.Show(siteOf("two"))
	if got := next(); !changed || got.Build == first.Build {
		t.Errorf("after a new site: %v, %+v", changed, got)
	}
}

func statuses(t *testing.T, stream io.Reader) func() status {
	lines := bufio.NewScanner(stream)
	return func() (got status) {
		for lines.Scan() {
			if data, ok := strings.CutPrefix(lines.Text(), "data: "); ok && json.Unmarshal([]byte(data), &got) == nil {
				return got
			}
		}
		t.Fatal("the events ended")
		return got
	}
}

func TestListen(t *testing.T) {
	for _, address := range []string{"0", ":0", "localhost:0"} {
		listener, err := Listen(address)
		if err != nil {
			t.Fatal(err)
		}
		defer listener.Close()
		taken := listener.Addr().String()
		if !strings.HasPrefix(taken, "127.0.0.1:") {
			t.Errorf("%q listens on %s", address, taken)
		}
		if _, err := Listen(taken); err == nil || !strings.Contains(err.Error(), "already in use") {
			t.Errorf("a busy port gave %v", err)
		}
	}
	for _, address := range []string{"0.0.0.0:0", "127.0.0.1", "127.0.0.1:70000", "", "soon"} {
		if _, err := Listen(address); !errors.As(err, new(*AddressError)) {
			t.Errorf("%q gave %v", address, err)
		}
	}
}

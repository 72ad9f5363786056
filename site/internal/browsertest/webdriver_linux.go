package browsertest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Keys for [Session.Type]. Shift stays down for the rest of the call.
const (
	Enter = "\uE006"
	Shift = "\uE008"
)

// patience limits each command and each wait.
const patience = 3 * time.Minute

// A Session is a browser other than Chromium, driven by W3C WebDriver. Its
// methods end the test when they fail.
type Session struct {
	t   testing.TB
	url string
}

type object = map[string]any

func newSession(t testing.TB, server string, capabilities object) *Session {
	t.Helper()
	s := &Session{t, server}
	s.until("the driver", func() error { return s.send("GET", "/status", nil, nil) })
	var created struct{ SessionID string }
	s.must("POST", "/session", object{"capabilities": object{"alwaysMatch": capabilities}}, &created)
	s.url += "/session/" + created.SessionID
	t.Cleanup(func() {
		if err := s.send("DELETE", "", nil, nil); err != nil {
			t.Errorf("closing the browser: %v", err)
		}
	})
	s.must("POST", "/window/rect", object{"width": 1280, "height": 1000}, nil)
	return s
}

// send gives a command, and decodes its value into result, unless that is nil.
func (s *Session) send(method, path string, parameters object, result any) error {
	var body bytes.Buffer
	if parameters != nil {
		if err := json.NewEncoder(&body).Encode(parameters); err != nil {
			return err
		}
	}
	request, err := http.NewRequest(method, s.url+path, &body)
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	switch err := json.NewDecoder(response.Body).Decode(&reply); {
	case err != nil:
		return err
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("%s: %s", response.Status, reply.Value)
	case result == nil:
		return nil
	}
	return json.Unmarshal(reply.Value, result)
}

func (s *Session) must(method, path string, parameters object, result any) {
	s.t.Helper()
	if err := s.send(method, path, parameters, result); err != nil {
		s.t.Fatalf("%s %s: %v", method, path, err)
	}
}

// until tries something until it succeeds.
func (s *Session) until(what string, try func() error) {
	s.t.Helper()
	deadline := time.Now().Add(patience)
	for err := try(); err != nil; err = try() {
		if time.Now().After(deadline) {
			var page string
			_ = s.eval("document.body.innerText", &page) // there may be no page yet
			s.t.Fatalf("waiting for %s: %v\nThe page reads %q", what, err, page)
		}
		time.Sleep(50 * time.Millisecond)
	}
}

func (s *Session) eval(expression string, result any) error {
	return s.send("POST", "/execute/sync", object{"script": "return " + expression, "args": []any{}}, result)
}

// Open goes to a page, and waits until it has loaded.
func (s *Session) Open(url string) {
	s.t.Helper()
	s.must("POST", "/url", object{"url": url}, nil)
}

// Reload loads the page again.
func (s *Session) Reload() {
	s.t.Helper()
	s.must("POST", "/refresh", object{}, nil)
}

// Exec evaluates a JavaScript expression for its effect.
func (s *Session) Exec(expression string) {
	s.t.Helper()
	if err := s.eval(expression, nil); err != nil {
		s.t.Fatalf("%s: %v", expression, err)
	}
}

// Wait waits until a JavaScript expression is truthy.
func (s *Session) Wait(expression string) {
	s.t.Helper()
	s.until(expression, func() error {
		var holds bool
		if err := s.eval("Boolean("+expression+")", &holds); err != nil || holds {
			return err
		}
		return errors.New("it is false")
	})
}

// Await waits until an element is on show, and contains the text.
func (s *Session) Await(selector, text string) {
	s.t.Helper()
	s.until(fmt.Sprintf("%q in %s", text, selector), func() error {
		var got string
		if err := s.eval(`(e => e.checkVisibility() ? e.textContent : "")(document.querySelector(`+Quote(selector)+"))", &got); err != nil {
			return err
		}
		if !strings.Contains(got, text) {
			return fmt.Errorf("it shows %q", got)
		}
		return nil
	})
}

// element returns the path for commands to an element, which it brings to the middle of the window.
func (s *Session) element(selector string) (string, error) {
	var reference struct {
		ID string `json:"element-6066-11e4-a52e-4f735466cecf"`
	}
	err := s.eval(`(e => (e.scrollIntoView({block: "center", behavior: "instant"}), e))(document.querySelector(`+Quote(selector)+"))", &reference)
	return "/element/" + reference.ID, err
}

// Click clicks an element with the mouse, once it is there and nothing covers it.
func (s *Session) Click(selector string) {
	s.t.Helper()
	s.until(selector, func() error {
		path, err := s.element(selector)
		if err != nil {
			return err
		}
		return s.send("POST", path+"/click", object{}, nil)
	})
}

// Type presses keys in an element, once the page has given it the focus.
func (s *Session) Type(selector, keys string) {
	s.t.Helper()
	s.Wait("document.activeElement.matches(" + Quote(selector) + ")")
	path, err := s.element(selector)
	if err != nil {
		s.t.Fatal(err)
	}
	s.must("POST", path+"/value", object{"text": keys}, nil)
}

// Shot saves the window as NAME.png in the folder $BOARDBOOK_SHOTS, if that is set.
func (s *Session) Shot(name string) {
	s.t.Helper()
	dir := os.Getenv("BOARDBOOK_SHOTS")
	if dir == "" {
		return
	}
	var png []byte
	s.must("GET", "/screenshot", nil, &png)
	if err := errors.Join(os.MkdirAll(dir, 0o777), os.WriteFile(filepath.Join(dir, name+".png"), png, 0o666)); err != nil {
		s.t.Fatal(err)
	}
}

package browsertest

import (
	"bufio"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// Firefox starts a headless Firefox with an empty profile, and stops it when the test ends.
func Firefox(t testing.TB) *Session {
	t.Helper()
	firefox := findProgram(t, "Debian's firefox-esr", "firefox-esr", "firefox")
	driver := findProgram(t, "conda-forge's geckodriver", "geckodriver")
	return drive(t, newSandbox(t), driver, object{
		"moz:firefoxOptions": object{
			"binary": firefox,
			"args":   []string{"-headless"},
			// The driver's own preferences turn off updates, telemetry and safe browsing.
			"prefs": object{
				"browser.region.network.url":             "",
				"dom.push.connection.enabled":            false,
				"media.gmp-manager.updateEnabled":        false,
				"network.captive-portal-service.enabled": false,
				"network.connectivity-service.enabled":   false,
				"network.dns.disabled":                   true,
				"network.proxy.allow_bypass":             false,
				"network.proxy.failover_direct":          false,
				"network.trr.mode":                       5, // no DNS over HTTPS
			},
		},
	})
}

// WebKit starts WebKitGTK, the engine of Safari, on a display of its own, and
// stops both when the test ends.
func WebKit(t testing.TB) *Session {
	t.Helper()
	driver := findProgram(t, "Debian's webkit2gtk-driver", "WebKitWebDriver")
	xvfb := exec.Command(findProgram(t, "Debian's xvfb", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24")
	announcement, err := xvfb.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	box := newSandbox(t)
	box.start(t, xvfb)
	display, err := bufio.NewReader(announcement).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb named no display: %v", err)
	}
	box.env = append(box.env, "DISPLAY=:"+strings.TrimSpace(display), "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	return drive(t, box, driver, object{})
}

func findProgram(t testing.TB, source string, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	missing(t, names[0]+" is not on the PATH; install "+source)
	return ""
}

// drive starts a WebDriver server on loopback, and through it a browser.
func drive(t testing.TB, box sandbox, driver string, capabilities object) *Session {
	t.Helper()
	// Whatever the browser asks of another machine ends here.
	proxy := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(proxy.Close)
	deadEnd := proxy.Listener.Addr().String()
	capabilities["proxy"] = object{"proxyType": "manual", "httpProxy": deadEnd, "sslProxy": deadEnd, "noProxy": []string{"127.0.0.1"}}

	// WebKit's driver cannot choose a port and tell it.
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := free.Addr().(*net.TCPAddr)
	free.Close()
	box.start(t, exec.Command(driver, "--host=127.0.0.1", "--port="+strconv.Itoa(address.Port)))
	return newSession(t, "http://"+address.String(), capabilities)
}

// A sandbox keeps programs away from the user's home, desktop and settings.
type sandbox struct {
	dir string
	env []string
}

func newSandbox(t testing.TB) sandbox {
	dir := t.TempDir()
	return sandbox{dir, []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + dir, "TMPDIR=" + dir, "XDG_RUNTIME_DIR=" + dir, "LANG=C.UTF-8",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1", // or GTK starts daemons that outlive it
	}}
}

// start runs a program until the test ends, and then ends it with all that it
// has started. A failed test shows what the program complained of.
func (box sandbox) start(t testing.TB, cmd *exec.Cmd) {
	t.Helper()
	name := filepath.Base(cmd.Path)
	log, err := os.Create(filepath.Join(box.dir, name+".log"))
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	cmd.Env, cmd.Stderr = box.env, log
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // so that Xvfb removes its socket
		_ = cmd.Wait()
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		if text, _ := os.ReadFile(log.Name()); t.Failed() && len(text) > 0 {
			t.Logf("%s wrote:\n%s", name, text)
		}
	})
}

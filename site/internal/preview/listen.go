package preview

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"syscall"
)

// An AddressError reports an address that the preview may not listen on.
type AddressError struct{ Address, Why string }

// Error says what is wrong with the address.
func (e *AddressError) Error() string {
	return fmt.Sprintf("cannot serve on %q: %s", e.Address, e.Why)
}

// Listen listens on a loopback address. "8080" and ":8080" stand for
// "127.0.0.1:8080", and port 0 for any free port.
func Listen(address string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		host, port = "", address
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return nil, &AddressError{address, "give a host and a port, such as 127.0.0.1:8080"}
	}
	if host == "" || strings.EqualFold(host, "localhost") {
		host = "127.0.0.1"
	}
	if !loopback(host) {
		return nil, &AddressError{address, "the preview is for this computer only; use 127.0.0.1, or publish what build writes"}
	}
	address = net.JoinHostPort(host, port)
	listener, err := net.Listen("tcp", address)
	if portInUse(err) {
		return nil, fmt.Errorf("port %s is already in use; stop the program that uses it, or choose another port with --addr", port)
	} else if err != nil {
		return nil, fmt.Errorf("cannot serve on %s (%w); choose another address with --addr", address, err)
	}
	return listener, nil
}

func loopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return err == nil && ip.IsLoopback()
}

// localName reports whether a Host header names this computer. Any other name
// may belong to a web site that has pointed its DNS here to read the book.
func localName(header string) bool {
	host, _, err := net.SplitHostPort(header)
	if err != nil {
		host = strings.Trim(header, "[]")
	}
	host = strings.ToLower(host)
	return host == "localhost" || strings.HasSuffix(host, ".localhost") || loopback(host)
}

func portInUse(err error) bool {
	const winsockAddrInUse = syscall.Errno(10048)
	return errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, winsockAddrInUse)
}

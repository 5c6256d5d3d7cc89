package mcp

import (
	"bytes"
	"context"
	"crypto/subtle"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	proto "github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
	"github.com/tidwall/gjson"

	"arcane-mcp/arcaneclient"
)

const (
	readTimeout  = 2 * time.Minute // for a whole request
	writeTimeout = time.Minute     // for each write, since a call may rightly take long

	// ShutdownGrace is how long running calls may go on once the server is told to stop.
	ShutdownGrace = 25 * time.Second
)

// ServeHTTP serves Streamable HTTP at /mcp and a health check at /healthz, until ctx ends.
// It keeps no sessions, so any number of copies can share a load balancer.
func (s *Server) ServeHTTP(ctx context.Context, listener net.Listener, token string) error {
	// The token, not the Host header, is what keeps others out, so a reverse proxy on this machine may pass any Host.
	streamable := server.NewStreamableHTTPServer(s.inner, server.WithStateLess(true), server.WithMaxRequestBodyBytes(MaxMessageBytes),
		server.WithDisableLocalhostProtection(true), server.WithStreamableHTTPLogger(s.service.Log))
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { io.WriteString(w, "ok\n") })
	mux.Handle("/mcp", &endpoint{streamable, token, ctx})
	srv := &http.Server{
		Handler: mux, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
		ErrorLog: slog.NewLogLogger(s.service.Log.Handler(), slog.LevelWarn),
	}
	return Serve(ctx, srv, listener, ShutdownGrace)
}

// Serve runs an HTTP server until ctx ends, and then gives its requests some time to finish.
func Serve(ctx context.Context, srv *http.Server, listener net.Listener, grace time.Duration) error {
	failed := make(chan error, 1)
	go func() { failed <- srv.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	srv.Shutdown(ctx) // Close ends whatever outlasts it.
	return srv.Close()
}

type endpoint struct {
	next     http.Handler
	token    string
	stopping context.Context
}

func (e *endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	switch {
	case foreign(r.Header.Get("Origin")):
		http.Error(w, "requests from web pages of other origins are refused", http.StatusForbidden)
		return
	case !strings.EqualFold(scheme, "Bearer") || subtle.ConstantTimeCompare([]byte(given), []byte(e.token)) != 1:
		w.Header().Set("WWW-Authenticate", "Bearer")
		http.Error(w, "send ARCANE_MCP_HTTP_TOKEN as a bearer token", http.StatusUnauthorized)
		return
	case r.Method != http.MethodPost:
		w.Header().Set("Allow", http.MethodPost)
		http.Error(w, "this server keeps no sessions, so it takes only POST", http.StatusMethodNotAllowed)
		return
	}
	control := http.NewResponseController(w)
	control.SetReadDeadline(time.Now().Add(readTimeout))
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, MaxMessageBytes))
	control.SetReadDeadline(time.Time{})
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		http.Error(w, fmt.Sprintf("the message is larger than %d MiB", MaxMessageBytes>>20), http.StatusRequestEntityTooLarge)
		return
	} else if err != nil {
		http.Error(w, "the message did not arrive whole", http.StatusBadRequest)
		return
	}
	// mcp-go refuses what is not valid JSON, and a message that spells "method" twice or in another case.
	method := ""
	if arcaneclient.ValidJSON(body) {
		method = gjson.GetBytes(body, "method").Str
	}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	switch method {
	case string(proto.MethodNotificationCancelled):
		// Without sessions, a request's ID does not say whose it is. A caller cancels by closing its own connection.
		w.WriteHeader(http.StatusAccepted)
		return
	case string(proto.MethodSubscriptionsListen):
		defer context.AfterFunc(e.stopping, cancel)()
	}
	r = r.WithContext(ctx)
	r.Body = io.NopCloser(bytes.NewReader(body))
	r.Header.Del(server.HeaderKeySessionID)
	w.Header().Set("X-Accel-Buffering", "no")
	e.next.ServeHTTP(patientWriter{w, control}, r)
}

// foreign reports whether a request comes from a web page that is not on this machine.
func foreign(origin string) bool {
	u, err := url.Parse(origin)
	return origin != "" && (err != nil || u.Hostname() != "localhost" && !net.ParseIP(u.Hostname()).IsLoopback())
}

// A patientWriter gives each write its own deadline, which drops a client that stops reading.
type patientWriter struct {
	http.ResponseWriter
	control *http.ResponseController
}

func (w patientWriter) Write(p []byte) (int, error) {
	w.control.SetWriteDeadline(time.Now().Add(writeTimeout))
	return w.ResponseWriter.Write(p)
}

func (w patientWriter) Flush() { w.control.Flush() }

package transport

import (
	"context"
	"net"
	"net/http"
	"net/url"
)

// Memory is the Transport that reaches a handler in this process. It speaks real
// HTTP and WebSocket over in-memory pipes, opens no socket, and works under testing/synctest.
type Memory struct {
	*Network
	server *http.Server
}

// NewMemory serves h, which sees paths that start with /api, until Close.
func NewMemory(h http.Handler, o Options) *Memory {
	pipes := &pipeListener{conns: make(chan net.Conn), closed: make(chan struct{})}
	m := &Memory{
		Network: newNetwork(&url.URL{Scheme: "http", Host: "arcane.invalid", Path: "/api"}, o, pipes.dial, nil),
		server:  &http.Server{Handler: h},
	}
	go m.server.Serve(pipes)
	return m
}

// Close stops the server and drops its connections.
func (m *Memory) Close() error {
	m.Network.Close()
	return m.server.Close()
}

type pipeListener struct {
	conns  chan net.Conn
	closed chan struct{}
}

func (l *pipeListener) dial(ctx context.Context, _, _ string) (net.Conn, error) {
	client, server := net.Pipe()
	select {
	case l.conns <- server:
		return client, nil
	case <-l.closed:
		return nil, net.ErrClosed
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (l *pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

// Close is called once, by the server.
func (l *pipeListener) Close() error {
	close(l.closed)
	return nil
}

func (l *pipeListener) Addr() net.Addr { return &net.UnixAddr{Net: "pipe", Name: "memory"} }

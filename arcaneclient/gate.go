package arcaneclient

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"arcane-mcp/arcaneclient/api"
)

// Up to this release, Arcane spends 64 MiB on an Argon2 hash for each request
// that has an API key, and never pushes back. Later ones remember keys.
const lastToHashEveryKey api.Version = "2.7.999"

// hashTime is how long a request is taken to be hashing. After it, a request
// that is still unanswered is slow for another reason, and gives up its place.
const hashTime = 750 * time.Millisecond

// A gate keeps Arcane from hashing many keys at once. Quick reads have a lane
// of their own, so that writes and sockets never hold them up.
type gate struct {
	open          atomic.Bool
	quick, others chan struct{}
}

func newGate() *gate { return &gate{quick: make(chan struct{}, 2), others: make(chan struct{}, 1)} }

// enter waits for a place. The caller leaves when the answer's headers have come.
func (g *gate) enter(ctx context.Context, quick bool) (leave func(), err error) {
	if g.open.Load() {
		return func() {}, nil
	}
	lane := g.others
	if quick {
		lane = g.quick
	}
	select {
	case lane <- struct{}{}:
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	release := sync.OnceFunc(func() { <-lane })
	timer := time.AfterFunc(hashTime, release)
	return func() { timer.Stop(); release() }, nil
}

package arcaneclient

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"

	"arcane-mcp/arcaneclient/transport"
)

// A Stop says why a window on a stream ended.
type Stop string

const (
	StopTail     Stop = "tail"     // all the lines asked for have come
	StopQuiet    Stop = "quiet"    // nothing more came for a while
	StopClosed   Stop = "closed"   // Arcane ended the stream
	StopBroken   Stop = "broken"   // the connection failed
	StopSeconds  Stop = "seconds"  // the time is up
	StopMaxBytes Stop = "maxBytes" // the output is as large as it may be
)

// A Window is how listening to a stream went.
type Window struct {
	Stop      Stop
	Broke     error // the cause of StopBroken
	Malformed int   // messages that could not be read
}

// badGateway is the close code of a manager that could not reach an agent.
const badGateway = 1014

// End notes why Stream.Next failed. It returns the errors that leave no answer:
// a cancelled call, a miss in a cassette, an agent that cannot be reached.
func (w *Window) End(err error) error {
	closed, _ := errors.AsType[*transport.Closed](err)
	switch {
	case errors.Is(err, transport.ErrDeadline):
		w.Stop = StopSeconds
	case errors.Is(err, context.Canceled) || errors.Is(err, transport.ErrMiss):
		return err
	case closed == nil && errors.Is(err, io.EOF):
		w.Stop = StopClosed
	case closed == nil:
		w.Stop, w.Broke = StopBroken, err
	case closed.Code == badGateway:
		return &Error{Status: http.StatusBadGateway, Message: "the environment's agent cannot be reached", Advice: "environment.test checks the connection."}
	case closed.Code == 1000 || closed.Code == 1005 || closed.Code == transport.Dropped:
		w.Stop = StopClosed
	default:
		w.Stop, w.Broke = StopBroken, fmt.Errorf("closed with code %d %s", closed.Code, closed.Reason)
	}
	return nil
}

package shell

import (
	"context"
	"errors"
	"time"

	"mvdan.cc/sh/v3/interp"
)

const (
	maxSlots       = 128      // processes and jobs at once
	maxMemoryBytes = 16 << 20 // of a shell's variables, and of what a program holds
	maxScriptBytes = 1 << 20

	// Work is counted in steps: one for a call, and one for every stepBytes that are moved.
	// Past freeSteps each takes stepTime. That spares the processor, and lets a fake clock reach a time limit.
	stepBytes = 256
	freeSteps = 20_000
	stepTime  = time.Millisecond
)

var errNoMemory = errors.New("out of memory")

// slot reserves room for a process or job, until it is released.
func (s *session) slot() (*file, error) {
	if s.slots.Add(1) > maxSlots {
		s.slots.Add(-1)
		return nil, errNoSlot
	}
	return &file{release: func() { s.slots.Add(-1) }}, nil
}

// charge counts the work of moving some bytes. The processes of a session share one slow processor.
func (s *session) charge(ctx context.Context, bytes int) error {
	steps := int64(1 + bytes/stepBytes)
	if s.work.Add(steps) <= freeSteps {
		return ctx.Err()
	}
	return pause(ctx, time.Duration(steps*int64(s.slots.Load()))*stepTime)
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err()
}

// limit is the interpreter's call handler. Its error ends the shell.
func (s *session) limit(ctx context.Context, args []string) ([]string, error) {
	const overhead = 64
	held, moved := 0, 0
	for name, value := range interp.HandlerCtx(ctx).Env.Each {
		held += overhead + len(name) + len(value.Str)
	}
	for _, arg := range args {
		moved += len(arg)
	}
	if held+moved > maxMemoryBytes {
		return nil, errNoMemory
	}
	// Large variables make every step slower.
	return args, s.charge(ctx, moved+held/stepBytes)
}

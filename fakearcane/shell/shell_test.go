package shell_test

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"arcane-mcp/fakearcane/shell"
)

// A user sits at a terminal.
type user struct {
	t      *testing.T
	keys   *io.PipeWriter
	screen strings.Builder
	done   chan error
}

func sitDown(t *testing.T, ctx context.Context) *user {
	in, keys := io.Pipe()
	u := &user{t: t, keys: keys, done: make(chan error, 1)}
	go func() { u.done <- shell.Run(ctx, shell.Config{Shell: "sh"}, in, &u.screen) }()
	t.Cleanup(func() { keys.Close() })
	u.types("", "/ # ")
	return u
}

func (u *user) types(keys, want string) {
	u.t.Helper()
	io.WriteString(u.keys, keys)
	synctest.Wait()
	if diff := cmp.Diff(want, u.screen.String()); diff != "" {
		u.t.Errorf("after %.40q (-want +got):\n%s", keys, diff)
	}
	u.screen.Reset()
}

func TestTerminalBehavesLikeATTY(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := sitDown(t, t.Context())
		u.types("echo hé", "echo hé")
		u.types("\x7fi\r", "\b \bi\r\nhi\r\n/ # ")
		u.types("no\x15cd /tmp\n", "no\b \b\b \bcd /tmp\r\n/tmp # ")
		u.types("echo 'a\n", "echo 'a\r\n> ")
		u.types("b' \\\n", "b' \\\r\n> ")
		u.types("c\n", "c\r\na\r\nb c\r\n/tmp # ")
		u.types("cat <<E\n", "cat <<E\r\n> ")
		u.types("E\n", "E\r\n/tmp # ")
		u.types("cat\n", "cat\r\n")
		u.types("one\x01\n", "one^A\r\none\x01\r\n")
		u.types("\x04", "/tmp # ")
		u.types("sleep 9 | cat; echo late\n", "sleep 9 | cat; echo late\r\n")
		u.types("\x03", "^C\r\n/tmp # ")
		u.types("half\x03", "half^C\r\n/tmp # ")
		u.types("echo $?; stty -echo\n", "echo $?; stty -echo\r\n130\r\n/tmp # ")
		u.types("echo "+strings.Repeat("x", 5000)+"\n", strings.Repeat("x", 4090)+"\r\n/tmp # ")
		u.types(")\n", "sh: syntax error: 1:1: `)` can only be used to close a subshell\r\n/tmp # ")
		u.types("\x04", "")
		if err := <-u.done; err != nil {
			t.Error(err)
		}
	})
}

func TestRunEndsWithAllItStarted(t *testing.T) {
	for name, c := range map[string]struct {
		end  func(*user, context.CancelFunc)
		want error
	}{
		"exit":    {func(u *user, _ context.CancelFunc) { io.WriteString(u.keys, "exit\n") }, nil},
		"no keys": {func(u *user, _ context.CancelFunc) { u.keys.Close() }, nil},
		"context": {func(_ *user, cancel context.CancelFunc) { cancel() }, context.Canceled},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, cancel := context.WithCancel(t.Context())
				defer cancel()
				u := sitDown(t, ctx)
				const jobs = "yes | sleep 1d & sh -c 'sleep 1d &'"
				u.types(jobs+"\n", jobs+"\r\n/ # ")
				c.end(u, cancel)
				if err := <-u.done; !errors.Is(err, c.want) {
					t.Errorf("got %v, want %v", err, c.want)
				}
			})
		})
	}
}

func TestHas(t *testing.T) {
	for name, want := range map[string]bool{"sh": true, "/bin/bash": true, "/usr/bin/dash": true, "": false, "/bin/zsh": false, "/opt/sh": false, "cat": false} {
		if shell.Has(name) != want {
			t.Errorf("Has(%q) is not %v", name, want)
		}
		if err := shell.Run(t.Context(), shell.Config{Shell: name}, strings.NewReader(""), io.Discard); (err == nil) != want {
			t.Errorf("Run(%q): %v", name, err)
		}
	}
}

//go:build linux

package terminal

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"

	"arcane-mcp/arcaneclient/transport"
)

// A ptySocket is a real shell on a real terminal, served the way Arcane serves it.
type ptySocket struct {
	master *os.File
	shell  *exec.Cmd
	began  time.Time
	sizes  *rand.Rand
	once   sync.Once
}

func openPTY(t *testing.T, shell string, env ...string) *ptySocket {
	t.Helper()
	cmd := exec.Command(shell)
	cmd.Dir = t.TempDir()
	cmd.Env = append([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + cmd.Dir, "TERM=xterm", "LANG=C.UTF-8"}, env...)
	blocking, err := pty.Start(cmd)
	if err != nil {
		t.Fatal(err)
	}
	defer blocking.Close()
	// Deadlines need a descriptor that does not block.
	syscall.ForkLock.RLock()
	fd, err := syscall.Dup(int(blocking.Fd()))
	syscall.CloseOnExec(fd)
	syscall.ForkLock.RUnlock()
	if err = errors.Join(err, syscall.SetNonblock(fd, true)); err != nil {
		t.Fatal(err)
	}
	s := &ptySocket{master: os.NewFile(uintptr(fd), "pty"), shell: cmd, began: time.Now(), sizes: rand.New(rand.NewPCG(1, uint64(len(t.Name()))))}
	t.Cleanup(func() { s.Close() })
	return s
}

func (s *ptySocket) Next(until time.Duration) (transport.Frame, error) {
	s.master.SetReadDeadline(s.began.Add(until))
	data := make([]byte, 1+s.sizes.IntN(1<<s.sizes.IntN(13)))
	n, err := s.master.Read(data)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return transport.Frame{}, transport.ErrDeadline
	} else if err != nil {
		return transport.Frame{}, &transport.Closed{Code: transport.Dropped}
	}
	return transport.Frame{Type: transport.Binary, Data: data[:n]}, nil
}

func (s *ptySocket) Send(f transport.Frame) error {
	_, err := s.master.Write(f.Data)
	return err
}

// Close types what Arcane types. Like Docker, it keeps the terminal open until the shell is gone.
func (s *ptySocket) Close() error {
	s.once.Do(func() {
		s.master.SetReadDeadline(time.Time{})
		go io.Copy(io.Discard, s.master)
		s.master.WriteString("\x04exit\n")
		s.shell.Wait()
		s.master.Close()
	})
	return nil
}

// survivors returns the names of the processes in the shell's session, once they are the wanted ones or time is up.
func (s *ptySocket) survivors(want string) (names string) {
	for deadline := time.Now().Add(5 * time.Second); time.Now().Before(deadline); {
		names = ""
		stats, _ := filepath.Glob("/proc/[0-9]*/stat")
		for _, path := range stats {
			stat, _ := os.ReadFile(path)
			if f := strings.Fields(string(stat)); len(f) > 5 && f[2] != "Z" && f[5] == fmt.Sprint(s.shell.Process.Pid) {
				names += f[1]
			}
		}
		if names == want {
			break
		}
	}
	return names
}

func eachShell(t *testing.T, test func(t *testing.T, shell string)) {
	t.Parallel()
	for name, program := range map[string]string{"ash": "busybox", "dash": "dash", "bash": "bash"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path, err := exec.LookPath(program)
			if err != nil {
				t.Skip(err)
			}
			dir, err := os.MkdirTemp("", "shell")
			shell := filepath.Join(dir, name)
			if err = errors.Join(err, os.Symlink(path, shell)); err != nil {
				t.Fatal(err)
			}
			defer os.RemoveAll(dir)
			test(t, shell)
		})
	}
}

func TestHardCasesOnRealShells(t *testing.T) {
	eachShell(t, func(t *testing.T, shell string) {
		runHardCases(t, shell, func(t *testing.T) transport.Stream { return openPTY(t, shell) })
	})
}

func TestImageWithNothingButAShell(t *testing.T) {
	eachShell(t, func(t *testing.T, shell string) {
		line := ": " + strings.Repeat("x", 20_000) + `; printf ' a\\\r\n\nb'; exit 3`
		got, err := Run(openPTY(t, shell, "PATH=/nowhere"), Command{Line: line, Shell: shell, Limit: 30 * time.Second, MaxBytes: 100})
		if err != nil {
			t.Fatal(err)
		}
		checkResult(t, Result{Output: []byte(" a\\\r\n\nb"), ExitCode: 3, Completed: true}, got)
	})
}

// An impatient socket reaches its limit as soon as the command has printed something.
type impatient struct {
	*ptySocket
	over bool
}

func (s *impatient) Next(until time.Duration) (transport.Frame, error) {
	if s.over {
		until = 0
	}
	return s.ptySocket.Next(until)
}

func TestNothingRunsOnAfterTheLimit(t *testing.T) {
	eachShell(t, func(t *testing.T, shell string) {
		for _, line := range []string{
			"printf .; sleep 60",
			"trap '' HUP INT TERM; sleep 60 & printf .; sleep 60",
			"timeout 60 sh -c 'printf .; sleep 60'; true",
			"while :; do printf .; done",
			"printf .; read x </dev/tty; sleep 60",
		} {
			socket := &impatient{ptySocket: openPTY(t, shell)}
			got, err := Run(socket, Command{Line: line, Shell: shell, Limit: 30 * time.Second, MaxBytes: 1, OnOutput: func(int) { socket.over = true }})
			if err != nil || got.Completed || string(got.Output) != "." {
				t.Errorf("%s: got %+v, %v", line, got, err)
			}
			socket.Close()
			if left := socket.survivors(""); left != "" {
				t.Errorf("%s: left %s running", line, left)
			}
		}
	})
}

func TestOnlyJobsUnderNohupOutliveACommand(t *testing.T) {
	eachShell(t, func(t *testing.T, shell string) {
		socket := openPTY(t, shell)
		line := "tail -f /dev/null & trap '' HUP; sleep 60 >/dev/null 2>&1 & echo $!"
		got, err := Run(socket, Command{Line: line, Shell: shell, Limit: 30 * time.Second, MaxBytes: 100})
		var pid int
		if _, bad := fmt.Sscan(string(got.Output), &pid); bad != nil || err != nil {
			t.Fatalf("got %+v, %v", got, err)
		}
		defer syscall.Kill(pid, syscall.SIGKILL)
		socket.Close()
		if left := socket.survivors("(sleep)"); left != "(sleep)" {
			t.Errorf("left %q running, want only sleep", left)
		}
	})
}

// A cutting socket closes after the first bytes of the command.
type cutting struct {
	*ptySocket
	keep int
}

func (s cutting) Send(f transport.Frame) error {
	if !bytes.HasSuffix(f.Data, []byte("\n.\n")) {
		return s.ptySocket.Send(f)
	}
	s.ptySocket.Send(transport.Frame{Data: f.Data[:s.keep]})
	return s.Close()
}

func TestCutOffCommandNeverRuns(t *testing.T) {
	eachShell(t, func(t *testing.T, shell string) {
		line := ">ran #" + strings.Repeat(".", 600)
		whole := len(encode(line))
		for _, keep := range []int{0, 5, lineBytes + 1, lineBytes + 2, lineBytes + 3, whole - 2, whole - 1} {
			socket := cutting{openPTY(t, shell), keep}
			_, err := Run(socket, Command{Line: line, Shell: shell, Limit: 30 * time.Second})
			checkError(t, err, "not seen to start")
			if _, err := os.Stat(filepath.Join(socket.shell.Dir, "ran")); err == nil {
				t.Errorf("the command ran after %d of %d bytes", keep, whole)
			}
		}
	})
}

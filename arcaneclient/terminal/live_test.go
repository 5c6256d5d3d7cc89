package terminal

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"arcane-mcp/arcaneclient/transport"
)

// TestRealArcane needs ARCANE_URL, ARCANE_API_KEY, a docker command for the same
// daemon, and four containers: shells (dash and bash), silent (BusyBox), noshell
// (running, with no shell) and crashed (stopped).
func TestRealArcane(t *testing.T) {
	if os.Getenv("ARCANE_URL") == "" {
		t.Skip("ARCANE_URL is not set")
	}
	base, err := transport.ParseURL(os.Getenv("ARCANE_URL"))
	if err != nil {
		t.Fatal(err)
	}
	network := transport.NewNetwork(base, transport.Options{})
	defer network.Close()

	for shell, container := range map[string]string{"/bin/sh": "silent", "dash": "shells", "bash": "shells"} {
		t.Run(shell, func(t *testing.T) {
			runHardCases(t, shell, func(t *testing.T) transport.Stream { return dialTerminal(t, network, container, shell) })

			socket := dialTerminal(t, network, container, shell)
			line := "trap '' HUP INT TERM; sleep 61 & echo waiting; sleep 63; true"
			got, err := Run(socket, Command{Line: line, Shell: shell, Limit: 2 * time.Second, MaxBytes: 100})
			if err != nil {
				t.Fatal(err)
			}
			checkResult(t, Result{Output: []byte("waiting\n"), ExitCode: -1}, got)
			top := func() string {
				processes, err := exec.Command("docker", "top", container).CombinedOutput()
				if err != nil {
					t.Fatalf("docker top: %v: %s", err, processes)
				}
				return string(processes)
			}
			if processes := top(); !strings.Contains(processes, "sleep 63") {
				t.Errorf("the command is not running:\n%s", processes)
			}
			socket.Close()
			for deadline := time.Now().Add(5 * time.Second); ; {
				processes := top()
				if !strings.Contains(processes, "sleep 6") && !strings.Contains(processes, "exec 3<&0") {
					break
				} else if time.Now().After(deadline) {
					t.Fatalf("still running:\n%s", processes)
				}
			}
		})
	}
	for container, want := range map[string]string{"crashed": "is not running", "no-such-container": "No such container", "noshell": "could not be started"} {
		_, err := Run(dialTerminal(t, network, container, "/bin/sh"), Command{Line: "true", Limit: 10 * time.Second})
		checkError(t, err, want, "did not run")
		t.Log(err)
	}
}

// Arcane-mcp gives an AI assistant all of Arcane, the self-hosted Docker manager, over MCP.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

// version is set by the linker in a release.
var version = "0.1.0"

// errReported ends the program with status 1 after a command has printed what went wrong.
var errReported = errors.New("reported")

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // A second signal ends the program at once.
	err := rootCommand().ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if err != errReported {
		fmt.Fprintln(os.Stderr, "arcane-mcp:", err)
	}
	return 1
}

func rootCommand() *cobra.Command {
	root := serveCommand()
	root.Version, root.SilenceErrors, root.SilenceUsage = version, true, true
	root.SetVersionTemplate("arcane-mcp {{.Version}}\n")
	root.AddCommand(callCommand(), findCommand(), actionsCommand(), doctorCommand(), configCommand(), fakeCommand(), proxyCommand(), cassetteCommand())
	return root
}

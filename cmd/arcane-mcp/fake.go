package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"arcane-mcp/fakearcane"
	"arcane-mcp/mcp"
)

const maxFakeContainers = 100_000

func fakeCommand() *cobra.Command {
	var address string
	var options fakearcane.Options
	cmd := &cobra.Command{
		Use:     "fake",
		Short:   "Serve a fake Arcane, for tests and demos",
		Long:    "Serves a stateful fake Arcane that needs no Docker. It first prints ARCANE_URL and ARCANE_API_KEY, a line each.",
		Example: "  arcane-mcp fake --listen :3552\n  arcane-mcp fake --api 3 --containers 10000",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if options.API != 2 && options.API != 3 {
				return errors.New("--api is 2 or 3")
			} else if options.Containers < 0 || options.Containers > maxFakeContainers {
				return fmt.Errorf("--containers is at most %d, and not negative", maxFakeContainers)
			}
			if host, _, _ := net.SplitHostPort(address); host != "" && host != "localhost" && !net.ParseIP(host).IsLoopback() {
				return errors.New("the fake's key is public, so it serves only on loopback; give --listen a port alone")
			}
			listener, err := listen(address)
			if err != nil {
				return err
			}
			fake := fakearcane.New(options)
			defer fake.Close()
			fmt.Fprintf(cmd.OutOrStdout(), "ARCANE_URL=http://%s\nARCANE_API_KEY=%s\n", listener.Addr(), fakearcane.APIKey)
			return serveAPI(cmd, listener, fake)
		},
	}
	cmd.Flags().StringVar(&address, "listen", ":0", "the loopback `ADDR` to serve on; port 0 picks a free one")
	cmd.Flags().IntVar(&options.API, "api", 2, "the Arcane to speak: 2 or 3")
	cmd.Flags().IntVar(&options.Containers, "containers", 0, "pad the homelab to `N` containers")
	return cmd
}

// serveAPI serves an Arcane's API, whose streams never end by themselves, until the program is told to stop.
func serveAPI(cmd *cobra.Command, listener net.Listener, h http.Handler) error {
	return mcp.Serve(cmd.Context(), &http.Server{Handler: h, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}, listener, time.Second)
}

package main

import (
	"errors"
	"net"
	"strings"

	"github.com/spf13/cobra"

	"arcane-mcp/mcp"
	"arcane-mcp/mcp/action"
	"arcane-mcp/mcp/catalog"
)

func serveCommand() *cobra.Command {
	var from source
	var address string
	cmd := &cobra.Command{
		Use:   "arcane-mcp",
		Short: "An MCP server for Arcane, the self-hosted Docker manager",
		Long: `Serves MCP on standard input and output, so that an AI assistant can do all that Arcane can.

Set ARCANE_URL and ARCANE_API_KEY, or pass --demo to try it on a fake homelab.`,
		Example: `  arcane-mcp config claude-code      # print the set-up for an MCP client
  arcane-mcp doctor                  # check the connection
  arcane-mcp call --demo environment.triage
  ARCANE_MCP_HTTP_TOKEN=... arcane-mcp --http :8080`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return from.use(cmd, func(service *action.Service, set *settings) error {
				server := mcp.NewServer(service, mcp.Options{Surface: set.surface, Version: version})
				if set.surface == mcp.Dynamic {
					go catalog.PrepareSearch()
				}
				if address == "" {
					return server.ServeStdio(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
				}
				if set.httpToken == "" {
					return errors.New("--http needs ARCANE_MCP_HTTP_TOKEN, the bearer token that clients must send; make one with: openssl rand -hex 32")
				}
				listener, err := listen(address)
				if err != nil {
					return err
				}
				service.Log.Info("serving MCP", "url", "http://"+listener.Addr().String()+"/mcp")
				return server.ServeHTTP(cmd.Context(), listener, set.httpToken)
			})
		},
	}
	from.addFlags(cmd)
	cmd.Flags().StringVar(&address, "http", "", "serve Streamable HTTP at /mcp on this `ADDR`; without a host, on loopback")
	return cmd
}

// listen binds to loopback unless the address names a host.
func listen(address string) (net.Listener, error) {
	if strings.LastIndex(address, ":") <= 0 {
		address = "127.0.0.1:" + strings.TrimPrefix(address, ":")
	}
	return net.Listen("tcp", address)
}

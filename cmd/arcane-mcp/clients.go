package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"mvdan.cc/sh/v3/syntax"

	"arcane-mcp/arcaneclient/transport"
)

// clients gives, for each MCP client, where its set-up goes, and the set-up as a
// template of the program, the address and the key, which are quoted for its format.
var clients = map[string]struct{ where, template string }{
	"claude-desktop": {"Merge this into claude_desktop_config.json (Settings > Developer > Edit Config), and restart Claude.", mcpServers},
	"cursor":         {"Merge this into ~/.cursor/mcp.json.", mcpServers},
	"claude-code":    {"Run this.", "claude mcp add arcane --scope user --env ARCANE_URL=%[2]s --env ARCANE_API_KEY=%[3]s -- %[1]s\n"},
	"codex":          {"Add this to ~/.codex/config.toml.", "[mcp_servers.arcane]\ncommand = %s\nenv = { ARCANE_URL = %s, ARCANE_API_KEY = %s }\n"},
	"vscode": {"Merge this into .vscode/mcp.json. VS Code asks for the key, and stores it.", `{
  "inputs": [{ "id": "arcane-key", "type": "promptString", "description": "Arcane API key", "password": true }],
  "servers": {
    "arcane": {
      "type": "stdio",
      "command": %[1]s,
      "env": { "ARCANE_URL": %[2]s, "ARCANE_API_KEY": "${input:arcane-key}" }
    }
  }
}
`},
}

const mcpServers = `{
  "mcpServers": {
    "arcane": {
      "command": %s,
      "env": { "ARCANE_URL": %s, "ARCANE_API_KEY": %s }
    }
  }
}
`

func configCommand() *cobra.Command {
	names := []string{"claude-desktop", "claude-code", "cursor", "vscode", "codex"}
	return &cobra.Command{
		Use:       "config CLIENT",
		Short:     "Print the set-up for an MCP client",
		Long:      "Prints the set-up for " + strings.Join(names, ", ") + ". It fills in this program's path and ARCANE_URL, but never a key.",
		Example:   "  arcane-mcp config claude-desktop",
		ValidArgs: names,
		RunE: func(cmd *cobra.Command, args []string) error {
			name := strings.NewReplacer("vs-code", "vscode").Replace(strings.ToLower(strings.Join(strings.Fields(strings.Join(args, " ")), "-")))
			client, ok := clients[name]
			if !ok {
				return fmt.Errorf("name a client: %s", strings.Join(names, ", "))
			}
			program, err := os.Executable()
			if err != nil {
				return err
			}
			address := "https://arcane.example.com"
			if u, err := transport.ParseURL(os.Getenv("ARCANE_URL")); err == nil {
				address = strings.TrimSuffix(u.String(), "/api")
			}
			quote := func(text string) string {
				if name == "claude-code" {
					quoted, _ := syntax.Quote(text, syntax.LangBash) // Only a NUL fails, and no path or URL has one.
					return quoted
				}
				quoted, _ := json.Marshal(text) // TOML reads a JSON string too.
				return string(quoted)
			}
			cmd.PrintErrln(client.where)
			_, err = fmt.Fprintf(cmd.OutOrStdout(), client.template, quote(program), quote(address), quote("YOUR_API_KEY"))
			return err
		},
	}
}

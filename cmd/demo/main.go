// Demo starts an MCP server and holds a short conversation with it, which it prints.
//
//	go run ./cmd/demo bin/arcane-mcp --demo
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"

	"github.com/tidwall/gjson"

	"arcane-mcp/arcaneclient"
	"arcane-mcp/mcp/mcptest"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: demo SERVER [ARGUMENT...]")
	}
	server := exec.Command(os.Args[1], os.Args[2:]...)
	server.Stderr = os.Stderr
	client, err := mcptest.Start(server)
	if err != nil {
		log.Fatal(err)
	}
	client.OnMessage = func(m gjson.Result) {
		if m.Get("method").Exists() {
			fmt.Println("<-", m.Get("method").Str, m.Get("params").Raw)
		}
	}
	fmt.Println("-> initialize")
	fmt.Println("<-", client.Initialize("{}").Get("result.serverInfo").Raw)
	fmt.Println("\n-> tools/list")
	fmt.Println("<-", client.Request("tools/list", "{}").Get("result.tools.#.name").Raw)

	call := func(tool, arguments string) gjson.Result {
		fmt.Println("\n-> tools/call", tool, arguments)
		result := client.Request("tools/call", fmt.Sprintf(`{"name":%q,"arguments":%s,"_meta":{"progressToken":"demo"}}`, tool, arguments)).Get("result")
		fmt.Println("<-", arcaneclient.Shorten(result.Get("content.0.text").Str, 700))
		if !result.Exists() || result.Get("isError").Bool() {
			log.Fatal("the call failed")
		}
		return result.Get("structuredContent")
	}
	const execute = "arcane_execute_action"
	call("arcane_find_action", `{"query":"what is broken?"}`)
	call(execute, `{"action":"container.list"}`)
	broken := call(execute, `{"action":"environment.triage"}`).Get("problems.0.name")
	call(execute, `{"action":"container.logs","params":{"containerId":`+broken.Raw+`,"tail":5}}`)
	call(execute, `{"action":"image.pull","params":{"imageName":"nginx:1.27"}}`)
	client.Close()
	if err := server.Wait(); err != nil {
		log.Fatal(err)
	}
}

// Apifacts writes the bundled API descriptions from Arcane's OpenAPI documents,
// which any Arcane serves at /api/openapi.json. It keeps facts and drops prose.
//
//	go run ./cmd/apifacts OPENAPI_2.json OPENAPI_3.json arcaneclient/api/bundled
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"arcane-mcp/arcaneclient/api"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 4 {
		log.Fatal("usage: apifacts OPENAPI_2.json OPENAPI_3.json FOLDER")
	}
	two, three := read(os.Args[1]), read(os.Args[2])
	err := addLateRoutes(two, three)
	if err == nil {
		err = errors.Join(
			os.WriteFile(filepath.Join(os.Args[3], "arcane-2.json"), two.OpenAPI(), 0o644),
			os.WriteFile(filepath.Join(os.Args[3], "arcane-3.json"), three.OpenAPI(), 0o644))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func read(file string) *api.Description {
	doc, err := os.ReadFile(file)
	if err != nil {
		log.Fatal(err)
	}
	d, err := api.Parse(doc)
	if err != nil {
		log.Fatalf("%s: %v", file, err)
	}
	return d
}

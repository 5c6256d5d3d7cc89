package api

import (
	_ "embed"
	"slices"
	"sync"
)

// cmd/apifacts writes these files.
var (
	//go:embed bundled/arcane-2.json
	facts2 string
	//go:embed bundled/arcane-3.json
	facts3 string
)

var (
	// Arcane2 returns the bundled description of a late Arcane 2: all of 2.8.0,
	// and the routes that later 2.x releases added, which have After set.
	Arcane2 = sync.OnceValue(func() *Description { return mustParse(facts2) })

	// Arcane3 returns the bundled description of Arcane 3.
	Arcane3 = sync.OnceValue(func() *Description { return mustParse(facts3) })
)

// Bundled returns the nearest bundled description for a server whose own cannot
// be read. It carries the server's version, which may be empty, and not the bundle's.
func Bundled(version Version) *Description {
	nearest := Arcane2
	if version.After("3.0.0-0") {
		nearest = Arcane3
	}
	d := *nearest()
	d.Version = version
	d.Operations = slices.DeleteFunc(slices.Clone(d.Operations), func(o *Operation) bool {
		return o.After != "" && version.Known() && !version.After(o.After)
	})
	return &d
}

func mustParse(doc string) *Description {
	d, err := Parse([]byte(doc))
	if err != nil {
		panic(err)
	}
	return d
}

package envfile

import (
	"strings"

	"github.com/compose-spec/compose-go/v2/template"
)

// Expand fills in the ${VARIABLES} of a value from a Compose file, as Compose
// would with this .env. A value that it cannot fill in comes back as it is.
func Expand(env, value string) string {
	if !strings.Contains(value, "$") {
		return value
	}
	variables, _ := read(strings.TrimPrefix(env, "\ufeff")) // A file that cannot be read defines nothing.
	expanded, err := template.SubstituteWithOptions(value, func(name string) (string, bool) {
		v, ok := variables[name]
		return v, ok
	}, template.WithoutLogging)
	if err != nil {
		return value
	}
	return expanded
}

package action

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v4"

	"arcane-mcp/arcaneclient/envfile"
)

// projectTexts are the two files that can give a project its name, by Arcane's names for them.
type projectTexts map[string]string

func textsOf(project gjson.Result) projectTexts {
	return projectTexts{"composeContent": project.Get("composeContent").Str, "envContent": project.Get("envContent").Str}
}

// name returns the name that Compose takes from the files, or "".
func (t projectTexts) name() string {
	var file struct{ Name string }
	yaml.Unmarshal([]byte(t["composeContent"]), &file) // A file that cannot be read names nothing.
	return cmp.Or(envfile.Expand(t["envContent"], "${COMPOSE_PROJECT_NAME}"), envfile.Expand(t["envContent"], file.Name))
}

var notInName = regexp.MustCompile(`[^a-z0-9_-]`)

// sameProject reports whether Compose would take two names for one project, with or without Arcane's underscores.
func sameProject(a, b string) bool {
	fold := func(name, filler string) string {
		return strings.TrimLeft(notInName.ReplaceAllString(strings.ToLower(strings.TrimSpace(name)), filler), "_-")
	}
	return a != "" && b != "" && (a == b || fold(a, "") != "" && (fold(a, "") == fold(b, "") || fold(a, "_") == fold(b, "_")))
}

// claimProjectNames claims the names that a create or an update would give a project.
func (r *run) claimProjectNames() (release func(), err error) {
	texts := projectTexts{}
	if r.values.has("projectId") && (r.values.has("composeContent") || r.values.has("envContent")) {
		// A project whose files cannot be read may be about to be mended, so it is judged by the new texts alone.
		project, _ := r.fetch("project.compose", "projectId", r.values.text("projectId"))
		texts = textsOf(project)
	}
	before := texts.name()
	for _, field := range []string{"composeContent", "envContent"} {
		if r.values.has(field) {
			texts[field] = r.values.text(field)
		}
	}
	if texts.name() == before {
		return r.claim(r.values.text("name"))
	}
	return r.claim(r.values.text("name"), texts.name())
}

// claim refuses a name that another project has, and keeps other calls from taking one until release is called.
// Arcane would accept a twin; then deploying either replaces the other's containers, and destroying either deletes the other's volumes.
func (r *run) claim(names ...string) (release func(), err error) {
	if strings.Join(names, "") == "" {
		return func() {}, nil
	}
	if release, err = r.lock("names"); err != nil {
		return nil, err
	}
	projects, err := r.rows("project.list")
	if err != nil {
		release()
		return nil, fmt.Errorf("cannot check that the project's name is free: %w", err)
	}
	for _, name := range names {
		bearers := slices.DeleteFunc(slices.Clone(projects), func(p gjson.Result) bool { return !sameProject(p.Get("name").Str, name) })
		ours := slices.ContainsFunc(bearers, func(p gjson.Result) bool { return p.Get("id").Str == r.values.text("projectId") })
		if len(bearers) > 0 && !ours {
			release()
			return nil, fmt.Errorf("the name %q is taken by project %s (%s), and two projects with one name share their containers and volumes; choose another name (COMPOSE_PROJECT_NAME and a top-level name: count too), or change that project",
				name, bearers[0].Get("name").Str, bearers[0].Get("id").Str)
		}
	}
	return release, nil
}

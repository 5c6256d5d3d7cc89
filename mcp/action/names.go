package action

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"arcane-mcp/arcaneclient"
	"arcane-mcp/mcp/catalog"
	"arcane-mcp/mcp/catalog/domains"
)

var (
	uuid            = regexp.MustCompile(`^[0-9a-f-]{36}$`)
	environmentName = domains.Name{Param: catalog.Environment, List: "environment.list", Field: "name"}
)

// resolveNames replaces each name that stands for an ID. Docker resolves the names of its own objects.
func (r *run) resolveNames() error {
	if name, slash := strings.CutPrefix(r.values.text("containerId"), "/"); slash {
		r.values.set("containerId", name) // Docker writes a container's name so.
	}
	if r.action.Method != "" {
		// A value that could change the route is refused before any lookup, unless it is a name that is about to be replaced.
		names := r.names()
		if _, err := r.action.Fill(func(param string) string {
			if slices.ContainsFunc(names, func(n domains.Name) bool { return n.Param == param }) {
				return "0"
			}
			return r.values.text(param)
		}); err != nil {
			return r.badParam("%v", err)
		}
	}
	if r.onEnvironment() && !r.values.has(catalog.Environment) {
		id, err := r.defaultEnvironment()
		if err != nil {
			return fmt.Errorf("ARCANE_ENVIRONMENT: %w", err)
		}
		r.values.set(catalog.Environment, id)
	}
	for _, n := range r.names() {
		if value := r.values[n.Param]; value.Type == gjson.String && (value.Str != "" || r.action.Param(n.Param).In == catalog.InPath) {
			id, err := r.resolve(n, value.Str)
			if err != nil {
				return err
			}
			r.values.set(n.Param, id)
		}
	}
	return r.resolveImages()
}

// resolveImages replaces an image's reference by its whole ID where Arcane needs
// that. It files scans under the exact ID, so that a tag would find no
// vulnerabilities, and it does not decode a slash in an imageId.
func (r *run) resolveImages() error {
	scans := r.action.Domain.Name == "vulnerability"
	var images []gjson.Result
	for _, param := range []string{"imageId", "imageIds"} {
		refs := stringsOf(r.values[param])
		for i, ref := range refs {
			if strings.HasPrefix(ref, "sha256:") && len(ref) == len("sha256:")+64 || !scans && !strings.Contains(ref, "/") {
				continue
			}
			if images == nil {
				var err error
				if images, err = r.rows("image.list"); err != nil {
					return err
				}
			}
			found := slices.DeleteFunc(slices.Clone(images), func(image gjson.Result) bool { return !isImage(image, ref) })
			switch {
			case len(found) != 1:
				return fmt.Errorf("%s: %d images match %q; image.list shows their IDs", param, len(found), arcaneclient.Shorten(ref, 100))
			case r.action.ID == "image.delete" && found[0].Get("repoTags.#").Int() > 1:
				// Deleting by ID would take the other tags too.
				r.note("Some releases of Arcane cannot remove one tag with a slash in it; deleting %s with force removes all of the image's tags.", shortID(found[0].Get("id").Str))
				continue
			}
			refs[i] = found[0].Get("id").Str
		}
		if r.values[param].IsArray() {
			r.values[param] = gjson.Parse(encode(append([]string{}, refs...)))
		} else if len(refs) == 1 {
			r.values.set(param, refs[0])
		}
	}
	return nil
}

func isImage(image gjson.Result, ref string) bool {
	short := func(name string) string {
		return strings.TrimPrefix(strings.TrimPrefix(name, "docker.io/"), "library/")
	}
	return len(ref) >= 6 && strings.HasPrefix(strings.TrimPrefix(image.Get("id").Str, "sha256:"), strings.TrimPrefix(ref, "sha256:")) ||
		slices.ContainsFunc(append(stringsOf(image.Get("repoTags")), stringsOf(image.Get("repoDigests"))...), func(name string) bool {
			return short(name) == short(ref) || short(name) == short(ref)+":latest"
		})
}

// names returns the action's parameters that take a name, the environment first.
func (r *run) names() []domains.Name {
	var names []domains.Name
	add := func(n domains.Name) {
		if r.action.Param(n.Param) != nil && !slices.ContainsFunc(names, func(other domains.Name) bool { return other.Param == n.Param }) {
			names = append(names, n)
		}
	}
	add(environmentName)
	if list := map[string]string{"project": "project.list", "gitops": "gitops.list"}[r.values.text("targetType")]; r.action.ID == "webhook.create" && list != "" {
		add(domains.Name{Param: "targetId", List: list, Field: "name"})
	}
	for _, n := range r.action.Domain.Names {
		add(n)
	}
	for _, d := range domains.All {
		for _, n := range d.Names {
			if n.Param != "id" {
				add(n)
			}
		}
	}
	return names
}

// defaultEnvironment resolves the configured name once, so that it keeps meaning the same host.
func (r *run) defaultEnvironment() (string, error) {
	if id := r.defaultID.Load(); id != nil {
		return *id, nil
	}
	id, err := r.resolve(environmentName, r.Environment)
	if err == nil {
		r.defaultID.Store(&id)
	}
	return id, err
}

func (r *run) resolve(n domains.Name, name string) (string, error) {
	if name == DefaultEnvironment && n.Param == catalog.Environment || uuid.MatchString(name) && strings.Count(name, "-") == 4 || r.catalog.Action(n.List) == nil {
		return name, nil
	}
	if id := r.defaultID.Load(); id != nil && *id == name && n.Param == catalog.Environment {
		return name, nil
	}
	rows, err := r.rows(n.List)
	if arcaneclient.Status(err) == http.StatusForbidden {
		return name, nil // Credentials that may not list can still use an ID.
	} else if err != nil {
		return "", err
	}
	var all []string
	var exact, folded []gjson.Result
	for _, row := range rows {
		rowName := row.Get(n.Field).Str
		switch all = append(all, rowName); {
		case name == "":
		case row.Get("id").String() == name:
			return name, nil
		case rowName == name:
			exact = append(exact, row)
		case strings.EqualFold(rowName, name):
			folded = append(folded, row)
		}
	}
	// Compose ignores case, so two projects that differ only in case are the same one to Docker.
	found := exact
	if len(exact) == 0 || n.List == "project.list" {
		found = append(exact, folded...)
	}
	switch len(found) {
	case 1:
		return found[0].Get("id").String(), nil
	case 0:
		return "", fmt.Errorf("%s: nothing is called %q%s %s shows what there is", n.Param, arcaneclient.Shorten(name, 100), strings.TrimSuffix(suggest(name, all), "?")+".", n.List)
	}
	var candidates []string
	for _, row := range found {
		candidates = append(candidates, row.Get("{id,"+n.Field+",status,path,apiUrl,url}").Raw)
	}
	return "", &failure{fmt.Errorf("%s: %q is ambiguous; give the id of one of the candidates", n.Param, name), `{"candidates":` + list(candidates) + `}`}
}

// rows returns every row of a list, archived ones included.
func (r *run) rows(id string) ([]gjson.Result, error) {
	data, err := r.fetch(id, "archived", "all")
	if err == nil && !data.IsArray() && data.Raw != "null" {
		err = fmt.Errorf("the answer to %s is not a list", id)
	}
	return data.Array(), err
}

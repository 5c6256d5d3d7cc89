package action

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v4"

	"arcane-mcp/arcaneclient/envfile"
	"arcane-mcp/mcp/catalog/domains"
)

var anonymousVolume = regexp.MustCompile(`^[0-9a-f]{64}$`)

// checkRecreation notes the danger if recreating a container would lose data.
// It also replaces a name by the ID, because Arcane renames the container and then looks for it by the old name.
func (r *run) checkRecreation() error {
	c, err := r.fetch("container.get", "containerId", r.values.text("containerId"))
	if err != nil {
		return err
	}
	r.values.set("containerId", c.Get("id").Str)
	if c.Get("redeployDisabled").Bool() && r.action.ID == "container.update" {
		r.danger("on Arcane's own container, since it upgrades and restarts Arcane")
	}
	if project := c.Get("composeInfo.projectName").Str; project != "" && r.action.ID != "container.edit" {
		if !r.upTo(lastToRecreateVolumes) {
			return nil
		}
		id, err := r.resolve(domains.Name{Param: "its project", List: "project.list", Field: "name"}, project)
		if err != nil {
			r.danger("here, since the project's volumes cannot be checked (%v)", err)
			return nil
		}
		return r.checkVolumes(id)
	}
	for _, mount := range c.Get("mounts").Array() {
		if mount.Get("type").Str == "volume" && anonymousVolume.MatchString(mount.Get("name").Str) {
			r.danger("here, since the container gets an empty volume in place of the anonymous one at %s", mount.Get("destination").Str)
		}
	}
	return nil
}

// checkVolumes notes the danger if deploying a project would make an older Arcane erase one of its volumes.
func (r *run) checkVolumes(projectID string) error {
	if !r.upTo(lastToRecreateVolumes) {
		return nil
	}
	project, err := r.fetch("project.compose", "projectId", projectID)
	if err != nil {
		return err
	}
	defined := composeVolumes(project)
	if len(defined) == 0 {
		return nil
	}
	volumes, err := r.rows("volume.list")
	if err != nil {
		return err
	}
	var doomed []string
	named := textsOf(project).name()
	for _, volume := range volumes {
		name, labels := volume.Get("name").Str, volume.Get("labels").Map()
		owner, hash := labels["com.docker.compose.project"].Str, labels["com.docker.compose.config-hash"].Str
		ours := sameProject(owner, project.Get("name").Str) || sameProject(owner, named)
		for key, definition := range defined {
			if !definition.external && hash != "" && (definition.Name == name || definition.Name == "" && ours && owner+"_"+key == name) && definition.hash(name) != hash {
				doomed = append(doomed, name)
			}
		}
	}
	if slices.Sort(doomed); len(doomed) > 0 {
		r.danger("here, since this Arcane erases each volume whose definition has changed (%s)", strings.Join(doomed, ", "))
	}
	return nil
}

// A volumeDefinition has the fields that Compose hashes, in its order.
type volumeDefinition struct {
	Name     string            `json:"name"`
	Driver   string            `json:"driver"`
	Options  map[string]string `json:"driver_opts,omitempty"`
	Labels   map[string]string `json:"labels,omitempty"`
	external bool
}

// hash returns what Compose would put in the label of a volume that it made from the definition.
func (d volumeDefinition) hash(name string) string {
	d.Name, d.Driver = name, cmp.Or(d.Driver, "local")
	text, _ := json.Marshal(d) // It holds only strings.
	return fmt.Sprintf("%x", sha256.Sum256(text))
}

// composeVolumes returns the volumes that a project's files define, by key. A file that cannot be read fails to deploy.
func composeVolumes(project gjson.Result) map[string]volumeDefinition {
	expand := func(value string) string { return envfile.Expand(project.Get("envContent").Str, value) }
	// Labels and options are a mapping, or a list of name=value.
	merge := func(into map[string]string, node yaml.Node) map[string]string {
		pairs, merged := map[string]string{}, map[string]string{}
		var list []string
		if node.Decode(&pairs) != nil && node.Decode(&list) == nil {
			for _, item := range list {
				name, value, _ := strings.Cut(item, "=")
				pairs[name] = value
			}
		}
		maps.Copy(merged, into)
		for name, value := range pairs {
			merged[name] = expand(value)
		}
		return merged
	}
	defined := map[string]volumeDefinition{}
	for _, text := range append(stringsOf(project.Get("includeFiles.#.content")), project.Get("composeContent").Str, project.Get("overrideContent").Str) {
		var file struct {
			Volumes map[string]struct {
				Name, Driver     string
				Options          yaml.Node `yaml:"driver_opts"`
				Labels, External yaml.Node
			}
		}
		yaml.Unmarshal([]byte(text), &file)
		for key, v := range file.Volumes {
			d := defined[key]
			d.Name, d.Driver = cmp.Or(expand(v.Name), d.Name), cmp.Or(expand(v.Driver), d.Driver)
			d.external = d.external || v.External.Kind == yaml.MappingNode || strings.EqualFold(expand(v.External.Value), "true")
			d.Options, d.Labels = merge(d.Options, v.Options), merge(d.Labels, v.Labels)
			defined[key] = d
		}
	}
	return defined
}

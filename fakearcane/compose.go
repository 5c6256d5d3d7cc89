package fakearcane

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/compose-spec/compose-go/v2/dotenv"
	"github.com/compose-spec/compose-go/v2/template"
	"github.com/mattn/go-shellwords"
	"go.yaml.in/yaml/v4"
)

// A composition is the part of a Compose file that the fake acts on.
type composition struct {
	Services map[string]composeService
	Volumes  map[string]struct {
		Name     string
		External bool
	}
	document *yaml.Node // with its variables filled in
}

type composeService struct {
	Image               string
	Build               any
	ContainerName       string `yaml:"container_name"`
	Command, Entrypoint wordList
	Environment, Labels pairs
	EnvFile             wordList `yaml:"env_file"`
	Ports, Volumes      []shortForm
	Restart, User       string
	MemLimit            string `yaml:"mem_limit"`
	Healthcheck         struct{ Test wordList }
	Deploy              struct{ Replicas *int }
}

// A wordList is a list of words, or one line that a shell would split into them.
type wordList []string

func (l *wordList) UnmarshalYAML(node *yaml.Node) (err error) {
	if node.Kind != yaml.ScalarNode {
		return node.Decode((*[]string)(l))
	}
	*l, err = shellwords.Parse(node.Value)
	return err
}

// pairs are a mapping, or a list of NAME=value.
type pairs map[string]string

func (p *pairs) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.SequenceNode {
		return node.Decode((*map[string]string)(p))
	}
	*p = pairs{}
	for _, item := range node.Content {
		name, value, _ := strings.Cut(item.Value, "=")
		(*p)[name] = value
	}
	return nil
}

func (p pairs) list() []string {
	return each(sortedKeys(p), func(name string) string { return name + "=" + p[name] })
}

// A shortForm is a port or a mount, turned into Compose's short form if it came in the long one.
type shortForm string

func (s *shortForm) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*s = shortForm(node.Value)
		return nil
	}
	var long struct{ Source, Published, Target string }
	err := node.Decode(&long)
	*s = shortForm(strings.TrimPrefix(long.Source+long.Published+":"+long.Target, ":"))
	return err
}

// variables reads a .env file. Like Arcane, it takes a malformed one for an empty one.
func variables(envContent string) pairs {
	values, err := dotenv.ParseWithLookup(strings.NewReader(envContent), func(string) (string, bool) { return "", false })
	if err != nil {
		return nil
	}
	return values
}

func interpolate(node *yaml.Node, values pairs) error {
	if node.Kind == yaml.ScalarNode && strings.Contains(node.Value, "$") {
		filled, err := template.SubstituteWithOptions(node.Value, func(name string) (string, bool) {
			value, ok := values[name]
			return value, ok
		}, template.WithoutLogging)
		if node.Value = filled; node.Style == 0 && filled != "" {
			node.Tag = ""
		}
		return err
	}
	return errors.Join(each(node.Content, func(child *yaml.Node) error { return interpolate(child, values) })...)
}

func parseCompose(content, envContent string) (*composition, error) {
	var document yaml.Node
	var parsed composition
	values := variables(envContent)
	if err := yaml.Unmarshal([]byte(content), &document); err != nil {
		return nil, fmt.Errorf("invalid compose file: failed to parse compose file: %w", err)
	} else if document.Content == nil {
		return nil, errors.New("invalid compose file: empty compose file")
	} else if err := cmp.Or(interpolate(&document, values), document.Decode(&parsed)); err != nil {
		return nil, fmt.Errorf("invalid compose file: %w", err)
	}
	for _, name := range sortedKeys(parsed.Services) {
		s := parsed.Services[name]
		if s.Image == "" && s.Build == nil {
			return nil, fmt.Errorf("invalid compose file: service %q has neither an image nor a build context specified", name)
		}
		if slices.Contains(each(s.EnvFile, tidy), ".env") {
			s.Environment = mergedPairs(values, s.Environment)
		}
		parsed.Services[name] = s
	}
	parsed.document = &document
	return &parsed, nil
}

func mergedPairs(all ...map[string]string) pairs {
	sum := pairs{}
	for _, p := range all {
		maps.Copy(sum, p)
	}
	return sum
}

// composeName is a name as Compose would have it: lower case, and only letters, digits, - and _.
func composeName(name string) string {
	return strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' || r == '-' || r == '_' {
			return r
		}
		return -1
	}, strings.ToLower(name))
}

func (m *composition) volumeName(project, name string) string {
	if declared := m.Volumes[name]; declared.External || declared.Name != "" {
		return cmp.Or(declared.Name, name)
	}
	return project + "_" + name
}

// spec returns the container that a project's service becomes.
func (m *composition) spec(project, service string) (spec, error) {
	s := m.Services[service]
	made := spec{name: cmp.Or(s.ContainerName, project+"-"+service+"-1"), ref: cmp.Or(s.Image, project+"-"+service), cmd: s.Command, entrypoint: s.Entrypoint,
		env: s.Environment.list(), labels: mergedPairs(s.Labels, pairs{projectLabel: project, serviceLabel: service}),
		networks: []string{project + "_default"}, restart: s.Restart, user: s.User, healthcheck: s.Healthcheck.Test}
	if limit := strings.TrimSuffix(strings.ToLower(s.MemLimit), "b"); limit != "" {
		made.memory, _ = strconv.ParseInt(strings.TrimRight(limit, "kmg"), 10, 64)
		made.memory <<= 10 * (1 + strings.IndexByte("kmg", limit[len(limit)-1]))
	}
	for _, text := range s.Volumes {
		mounted := parseMount(made.name, string(text))
		if strings.Contains(string(text), ":") && mounted.isVolume() {
			if _, declared := m.Volumes[mounted.source]; !declared {
				return made, fmt.Errorf("service %q refers to undefined volume %s: invalid compose project", service, mounted.source)
			}
			mounted.source = m.volumeName(project, mounted.source)
		}
		made.mounts = append(made.mounts, mounted)
	}
	return made, made.publish(each(s.Ports, func(p shortForm) string { return string(p) }))
}

// view is a service as Compose's own types write it.
func (s composeService) view() obj {
	return obj{"image": s.Image, "container_name": s.ContainerName, "command": s.Command, "entrypoint": s.Entrypoint, "environment": s.Environment,
		"labels": s.Labels, "restart": s.Restart, "user": s.User, "networks": obj{"default": nil},
		"ports": each(s.Ports, func(text shortForm) obj {
			p, _ := parsePort(string(text))
			return obj{"mode": "ingress", "target": p.private, "published": strconv.Itoa(p.public), "protocol": p.protocol}
		}),
		"volumes": each(s.Volumes, func(text shortForm) obj {
			m := parseMount("", string(text))
			if m.isVolume() {
				return obj{"type": "volume", "source": m.source, "target": m.target, "volume": obj{"nocopy": nil}}
			}
			return obj{"type": "bind", "source": m.source, "target": m.target}
		})}
}

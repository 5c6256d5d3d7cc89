package fakearcane

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

const (
	projectsRoot = "/app/data/projects/"
	composeFile  = "compose.yaml"
)

// A project is a Compose file and its folder. Its containers are those with its
// name in their label, so two projects of one name share them, as in Arcane.
type project struct {
	id, name, folder             string
	compose, env, override       string
	parsed                       *composition
	files                        tree
	tags                         map[string]string // to their colours
	created, updated, archivedAt time.Time
}

var errArchived = errors.New("project is archived and must be unarchived before this action")

func (p *project) subject() subject { return subject{"project", p.id, p.name} }

func (p *project) archived() bool { return !p.archivedAt.IsZero() }

func (p *project) workspace() workspace {
	return workspace{p.files, []string{composeFile, "compose.yml", "docker-compose.yml", "docker-compose.yaml", "compose.override.yaml", ".env"}}
}

// project finds one by its ID. Unlike a container, its name will not do.
func (e *environment) project(id string) (*project, error) {
	if p := first(e.projects, func(p *project) bool { return p.id == id }); p != nil {
		return p, nil
	}
	return nil, errors.New("project not found")
}

func (e *environment) activeProject(id string) (*project, error) {
	p, err := e.project(id)
	if err == nil && p.archived() {
		return nil, badRequest("%v", errArchived)
	}
	return p, err
}

var (
	onProject       = on(func(c *call) (*project, error) { return c.project(c.param("projectId")) })
	onActiveProject = on(func(c *call) (*project, error) { return c.activeProject(c.param("projectId")) })
)

func (e *environment) members(p *project) []*container {
	name := composeName(p.name)
	return where(e.containers, func(k *container) bool { return k.labels[projectLabel] == name && name != "" })
}

// newProject accepts a name that is taken, and gives the project another folder.
func (e *environment) newProject(name, compose, env string) (*project, error) {
	parsed, err := parseCompose(compose, env)
	if err != nil {
		return nil, err
	}
	p := &project{id: e.uuid(), name: name, folder: composeName(name), compose: compose, env: env, parsed: parsed, files: tree{}, tags: map[string]string{}, created: e.now, updated: e.now}
	for n := 1; slices.ContainsFunc(e.projects, func(other *project) bool { return other.folder == p.folder }); n++ {
		p.folder = fmt.Sprintf("%s-%d", composeName(name), n)
	}
	return p, nil
}

func createProject(c *call) answer {
	type fields struct {
		Name, ComposeContent, EnvContent string
		Tags                             []string
		TagColors                        map[string]string
	}
	in, changes := input[fields](c), manifest{}
	if c.parts != nil {
		var bad, worse error
		in, bad = formJSON[fields](c, "project")
		if changes, worse = formJSON[manifest](c, "manifest"); bad != nil || worse != nil {
			return cmp.Or(bad, worse)
		}
	}
	if composeName(in.Name) == "" {
		return badRequest("project name is required")
	}
	p, err := c.newProject(in.Name, in.ComposeContent, in.EnvContent)
	if err != nil {
		return err
	}
	if err := c.applyChanges(p.workspace(), changes.FileChanges); err != nil {
		return err
	}
	for _, tag := range in.Tags {
		p.tags[tag] = cmp.Or(in.TagColors[tag], "gray")
	}
	c.projects = append(c.projects, p)
	c.event("project.create", p.subject())
	return merged(c.projectView(p), obj{"activityId": c.track("resource_action", p.subject())})
}

// updateProject saves a malformed .env, and erases it for an empty one. It answers with every secret.
func updateProject(c *call, p *project) answer {
	in := input[struct{ Name, ComposeContent, EnvContent, OverrideContent *string }](c)
	next := *p
	set(&next.name, in.Name)
	set(&next.compose, in.ComposeContent)
	set(&next.env, in.EnvContent)
	set(&next.override, in.OverrideContent)
	if next.name != p.name && c.runningCount(p) > 0 {
		return errors.New("project must be stopped before renaming")
	}
	var err error
	if next.parsed, err = parseCompose(next.compose, next.env); err != nil {
		return err
	}
	*p = next
	p.updated = c.now
	c.event("project.update", p.subject())
	return merged(c.projectView(p), p.sourceView(), c.runtimeView(p, true), c.updatesView(p), obj{"activityId": c.track("resource_action", p.subject())})
}

func (e *environment) runningCount(p *project) int {
	return len(where(e.members(p), func(k *container) bool { return k.state == "running" }))
}

func (p *project) tagsView() []obj {
	return each(sortedKeys(p.tags), func(name string) obj { return obj{"name": name, "color": p.tags[name], "sources": []string{"ui"}} })
}

func (e *environment) projectView(p *project) obj {
	running, status := e.runningCount(p), "partially running"
	if running == 0 {
		status = "stopped"
	} else if running >= len(p.parsed.Services) {
		status = "running"
	}
	return obj{"id": p.id, "name": p.name, "dirName": p.folder, "relativePath": p.folder, "path": projectsRoot + p.folder, "status": status,
		"serviceCount": len(p.parsed.Services), "runningCount": running, "isArchived": p.archived(), "archivedAt": p.archivedAt, "tags": p.tagsView(),
		"composeFileName": composeFile, "createdAt": p.created.Truncate(time.Second), "updatedAt": p.updated.Truncate(time.Second)}
}

func (p *project) servicesView() obj {
	return obj{"services": each(sortedKeys(p.parsed.Services), func(name string) obj { return p.parsed.Services[name].view() })}
}

func (p *project) sourceView() obj {
	return merged(p.servicesView(), obj{"composeContent": p.compose, "envContent": p.env, "envFileExists": p.env != "", "overrideContent": p.override})
}

// runtimeView has each service's container. In full, it also has each one's configuration, and those with no container.
func (e *environment) runtimeView(p *project, full bool) obj {
	var services []obj
	members := e.members(p)
	for _, name := range sortedKeys(p.parsed.Services) {
		view := obj{"name": name, "image": p.parsed.Services[name].Image, "status": "stopped"}
		if k := first(members, func(k *container) bool { return k.labels[serviceLabel] == name }); k != nil {
			view = obj{"name": name, "image": k.ref, "status": k.state, "health": k.health(), "containerId": k.id, "containerName": k.name, "ports": each(k.published(), port.String)}
		} else if !full {
			continue
		}
		if full {
			view["serviceConfig"] = p.parsed.Services[name].view()
		}
		services = append(services, view)
	}
	return obj{"runtimeServices": services}
}

func (e *environment) updatesView(p *project) obj {
	var refs, outdated []string
	for _, name := range sortedKeys(p.parsed.Services) {
		ref := p.parsed.Services[name].Image
		if refs = append(refs, ref); e.isOutdated(ref) {
			outdated = append(outdated, ref)
		}
	}
	status := "up_to_date"
	if outdated != nil {
		status = "has_update"
	}
	return obj{"?updates": status, "updateInfo": obj{"status": status, "hasUpdate": outdated != nil, "imageCount": len(refs), "checkedImageCount": len(refs),
		"imagesWithUpdates": len(outdated), "imageRefs": refs, "updatedImageRefs": outdated, "lastCheckedAt": epoch}}
}

// listProjects leaves out the archived ones unless it is asked for them.
func listProjects(c *call) answer {
	asked := cmp.Or(c.param("archived"), "false")
	shown := where(c.projects, func(p *project) bool { return asked == "all" || p.archived() == (asked == "true") })
	found := page(c, fromDocker, shown, func(p *project) obj {
		return merged(c.projectView(p), c.runtimeView(p, false), c.updatesView(p), obj{"composeFileName": nil, "?tags": each(sortedKeys(p.tags), strings.ToLower)})
	})
	delete(found.envelope["pagination"].(obj), "grandTotalItems")
	return found
}

func projectCounts(c *call) answer {
	archived := len(where(c.projects, (*project).archived))
	running := len(where(c.projects, func(p *project) bool { return c.runningCount(p) > 0 }))
	return obj{"totalProjects": len(c.projects), "archivedProjects": archived, "runningProjects": running, "stoppedProjects": len(c.projects) - running - archived}
}

func listProjectTags(c *call) answer {
	all := project{tags: mergedPairs(each(c.projects, func(p *project) map[string]string { return p.tags })...)}
	return all.tagsView()
}

func tagProject(c *call, p *project) answer {
	in := input[struct {
		Name, Color string
		Attached    bool
	}](c)
	if delete(p.tags, in.Name); in.Attached {
		p.tags[in.Name] = cmp.Or(in.Color, "gray")
	}
	return obj{"tags": p.tagsView()}
}

func archiveProject(c *call, p *project) answer {
	if c.runningCount(p) > 0 {
		return badRequest("project must be stopped before archiving")
	}
	p.archivedAt = c.now
	return done("Project archived successfully")
}

func unarchiveProject(_ *call, p *project) answer {
	p.archivedAt = time.Time{}
	return done("Project unarchived successfully")
}

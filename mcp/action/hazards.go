package action

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"arcane-mcp/arcaneclient"
	"arcane-mcp/arcaneclient/api"
	"arcane-mcp/arcaneclient/envfile"
)

// LastToEmptyVolumes is the last release in which restoring or uploading a backup empties the volume: it deletes its own staging folder.
const LastToEmptyVolumes api.Version = "2.8.1"

func (r *run) replacesVolume() bool {
	return r.action.ID == "volume_backup.restore" || r.action.ID == "volume_backup.upload"
}

// avoidHazards refuses the calls that Arcane would accept and lose data by. The
// caller calls release when the action is done, since a check holds only until then.
func (r *run) avoidHazards() (release func(), err error) {
	release = func() {}
	switch id := r.action.ID; {
	case r.replacesVolume() && !r.catalog.API.Version.After(LastToEmptyVolumes):
		return nil, fmt.Errorf("%s is refused: on Arcane %s and older it empties the volume and then fails, and this one is %s. Use volume_backup.restore_files with explicit paths, which merges, or upgrade Arcane",
			id, LastToEmptyVolumes, cmp.Or(r.catalog.API.Version, "of unknown version"))
	case id == "updater.run" && !empty(r.values["resourceIds"]) && !r.catalog.API.Version.After("2.0.0-0"):
		return nil, errors.New("this Arcane ignores resourceIds and would update everything; container.update updates one container")
	case id == "updater.run" && !empty(r.values["type"]) && empty(r.values["resourceIds"]):
		return nil, r.badParam("type without resourceIds narrows nothing, and would update everything")
	case r.deploys() || id == "project.update_services":
		err = r.checkVolumes(r.values.text("projectId"))
	case id == "container.redeploy" || id == "container.update" || id == "container.edit":
		err = r.checkRecreation()
	case id == "notification.set" && r.values["enabled"].Type != gjson.True && !r.catalog.API.Version.After("2.3.1"):
		err = r.approve("notification.set without enabled: true, which on this Arcane erases the provider's settings,")
	case r.mountsVolume():
		name := r.values.text("volumeName")
		if _, err = r.fetch("volume.get", "volumeName", name); arcaneclient.Status(err) == http.StatusNotFound {
			err = fmt.Errorf("there is no volume %q, and Arcane would create an empty one; volume.list shows the names, and volume.create makes one", name)
		}
	case id == "project.create" || id == "project.update":
		if err := r.checkEnv("envContent", r.values.text("envContent")); err != nil {
			return nil, err
		}
		if release, err = r.hold(r.editing); err != nil {
			return nil, err
		}
		if err = r.checkProjectName(r.values.text("name"), composeName(r.values.text("composeContent"))); err != nil {
			release()
		}
	}
	return release, err
}

// mountsVolume reports whether Arcane serves the action with a helper container, whose mount creates a volume that is not there.
func (r *run) mountsVolume() bool {
	_, rest, _ := strings.Cut(r.action.Path, "{volumeName}/")
	return strings.HasPrefix(rest, "workspace") || strings.HasPrefix(rest, "browse") || strings.HasPrefix(rest, "backups") && r.action.Method == http.MethodPost
}

// checkEnv refuses a .env that Arcane would save, and then deploy with blank variables.
func (r *run) checkEnv(param, text string) error {
	if err := envfile.Check(text); err != nil {
		return fmt.Errorf("%s is not a valid .env file, so nothing was saved: %w", param, err)
	}
	return nil
}

var (
	topLevelName = regexp.MustCompile(`(?m)^\x{feff}?name:[ \t]*["']?([\w. -]*\w)`)
	notInName    = regexp.MustCompile(`[^a-z0-9_-]`)
)

// composeName returns the name that a Compose file gives its project, or "".
func composeName(compose string) string {
	if m := topLevelName.FindStringSubmatch(compose); m != nil {
		return m[1]
	}
	return ""
}

// sameProject reports whether Compose would take two names for one project, with or without Arcane's underscores.
func sameProject(a, b string) bool {
	fold := func(name, filler string) string {
		return strings.TrimLeft(notInName.ReplaceAllString(strings.ToLower(strings.TrimSpace(name)), filler), "_-")
	}
	return a != "" && b != "" && (a == b || fold(a, "") != "" && (fold(a, "") == fold(b, "") || fold(a, "_") == fold(b, "_")))
}

// checkProjectName refuses a name that another project has. Arcane would accept it;
// then deploying either replaces the other's containers, and destroying either deletes the other's volumes.
func (r *run) checkProjectName(names ...string) error {
	if strings.Join(names, "") == "" {
		return nil
	}
	projects, err := r.rows("project.list")
	if err != nil {
		return fmt.Errorf("cannot check that the project's name is free: %w", err)
	}
	for _, name := range names {
		var other gjson.Result
		for _, p := range projects {
			if !sameProject(p.Get("name").Str, name) {
				continue
			}
			if other = p; p.Get("id").Str == r.values.text("projectId") {
				other = gjson.Result{} // The project keeps a name that it has.
				break
			}
		}
		if other.Exists() {
			return fmt.Errorf("the name %q is taken by project %s (%s), and two projects with one name share their containers and volumes; choose another name, or change that project",
				name, other.Get("name").Str, other.Get("id").Str)
		}
	}
	return nil
}

// explainAftermath points to the backup that Arcane took before a restore or an upload that then failed.
func (r *run) explainAftermath(err error) error {
	if _, resumable := errors.AsType[*failure](err); resumable || !r.replacesVolume() || arcaneclient.Status(err) != http.StatusInternalServerError {
		return err
	}
	var newest gjson.Result
	backups, _ := r.fetch("volume_backup.list", "volumeName", r.values.text("volumeName"), "limit", "-1") // Without them, the advice is only vaguer.
	for _, backup := range backups.Array() {
		if !backup.Get("createdAt").Time().Before(newest.Get("createdAt").Time()) {
			newest = backup
		}
	}
	const advice = "%w. The volume may now be empty. Arcane takes a backup first: %s. volume_backup.restore_files brings files back from it"
	if !newest.Exists() {
		return fmt.Errorf(advice, err, "look for it with volume_backup.list")
	}
	return fmt.Errorf(advice, err, fmt.Sprintf("the newest is %s, from %s", newest.Get("id").Str, newest.Get("createdAt").Str))
}

package action

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/tidwall/gjson"

	"arcane-mcp/arcaneclient"
	"arcane-mcp/arcaneclient/envfile"
	"arcane-mcp/mcp/catalog/domains"
)

func (r *run) replacesVolume() bool {
	return r.action.ID == "volume_backup.restore" || r.action.ID == "volume_backup.upload"
}

// avoidHazards refuses the calls that Arcane would accept and lose data by. The
// caller calls release when the action is done, since a check holds only until then.
func (r *run) avoidHazards() (release func(), err error) {
	release = func() {}
	if r.values.has("envContent") && r.action.Kind != domains.Read {
		if err := envfile.Check(r.values.text("envContent")); err != nil {
			return nil, fmt.Errorf("envContent is not a valid .env file, and Arcane would deploy it with blank variables, so nothing was saved: %w", err)
		}
	}
	switch id := r.action.ID; {
	case r.replacesVolume() && r.upTo(LastToEmptyVolumes):
		return nil, fmt.Errorf("%s is refused: on Arcane %s and older it empties the volume and then fails, and this one is %s. Use volume_backup.restore_files with explicit paths, which merges, or upgrade Arcane",
			id, LastToEmptyVolumes, cmp.Or(r.catalog.API.Version, "of unknown version"))
	case id == "updater.run" && !empty(r.values["resourceIds"]) && r.upTo(lastToIgnoreUpdateFilters):
		return nil, errors.New("this Arcane ignores resourceIds and would update everything; container.update updates one container")
	case id == "updater.run" && !empty(r.values["type"]) && empty(r.values["resourceIds"]):
		return nil, r.badParam("type without resourceIds narrows nothing, and would update everything")
	case r.deploys() || id == "project.update_services":
		err = r.checkVolumes(r.values.text("projectId"))
	case id == "container.redeploy" || id == "container.update" || id == "container.edit":
		err = r.checkRecreation()
	case id == "notification.set" && r.values["enabled"].Type != gjson.True && r.upTo(lastToEraseNotifications):
		r.danger("without enabled: true, since this Arcane then erases the provider's settings")
	case id == "project.include_update":
		err = checkSideFile("relativePath", r.values.text("relativePath"))
	case r.mountsVolume():
		name := r.values.text("volumeName")
		if _, err = r.fetch("volume.get", "volumeName", name); arcaneclient.Status(err) == http.StatusNotFound {
			err = fmt.Errorf("there is no volume %q, and Arcane would create an empty one; volume.list shows the names, and volume.create makes one", name)
		}
	case id == "project.create" || id == "project.update":
		return r.claimProjectNames()
	}
	return release, err
}

// mountsVolume reports whether Arcane serves the action with a helper container, whose mount creates a volume that is not there.
func (r *run) mountsVolume() bool {
	_, rest, _ := strings.Cut(r.action.Path, "{volumeName}/")
	return strings.HasPrefix(rest, "workspace") || strings.HasPrefix(rest, "browse") || strings.HasPrefix(rest, "backups") && r.action.Method == http.MethodPost
}

// explainAftermath says what a failed call has changed all the same. For a restore or an upload, it points to the backup that Arcane took first.
func (r *run) explainAftermath(err error) error {
	if r.action.ID == "swarm_stack.delete" && arcaneclient.Status(err) == http.StatusNotFound {
		return fmt.Errorf("%w. Arcane can answer so after it has removed the stack's services; if swarm_stack.list still shows the stack, call this again", err)
	}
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

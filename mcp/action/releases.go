package action

import "arcane-mcp/arcaneclient/api"

// The last releases of Arcane that behave in a way that needs working around.
// A server of unknown version is taken to be among them.
const (
	// LastToEmptyVolumes deletes its own staging folder when it restores or uploads a backup.
	LastToEmptyVolumes api.Version = "2.8.1"

	lastToIgnoreUpdateFilters  api.Version = "1.999.0" // updater.run updates everything
	lastToEraseNotifications   api.Version = "2.3.1"   // disabling a provider drops its settings
	lastToRecreateVolumes      api.Version = "2.6.999" // a deploy erases a volume whose definition has changed
	lastWithoutProjectLogTimes api.Version = "2.6.999" // a project's log socket leaves out Docker's times
	lastWithoutLateStreams     api.Version = "2.8.1"   // no socket for many containers' stats, and three channels in the feed
	lastOfArcane2              api.Version = "3.0.0-0"
)

// upTo reports whether the server is no later than a release.
func (r *run) upTo(last api.Version) bool { return !r.catalog.API.Version.After(last) }

// knownUpTo is upTo for what should be tried on a server of unknown version.
func (r *run) knownUpTo(last api.Version) bool { return r.catalog.API.Version.Known() && r.upTo(last) }

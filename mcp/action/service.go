// Package action runs one action: it checks the parameters, applies the guards,
// resolves names, makes the exchange and shapes the result. It knows nothing of MCP.
package action

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"arcane-mcp/arcaneclient"
	"arcane-mcp/arcaneclient/api"
	"arcane-mcp/arcaneclient/secrets"
	"arcane-mcp/arcaneclient/transport"
	"arcane-mcp/mcp/action/jq"
	"arcane-mcp/mcp/catalog"
	"arcane-mcp/mcp/catalog/domains"
)

// Defaults of a Config.
const (
	DefaultEnvironment      = "0"
	DefaultTimeout          = 30 * time.Second
	DefaultMaxDownloadBytes = 4 << 20
	DefaultMaxResultBytes   = 48_000
)

// A Config sets up a Service. Only Transport is required.
type Config struct {
	Transport transport.Transport

	// Probe reaches the same Arcane without being recorded. The service uses it to
	// notice an upgrade. It is nil in a replay, where nothing changes by itself.
	Probe transport.Transport

	// Recorded lists the requests that a cassette can answer, as "METHOD /path?query". It is nil unless replaying.
	Recorded []string

	// OnVersion is told each release that the server turns out to be.
	OnVersion func(api.Version)

	Policy           Policy
	Environment      string // an ID or a name
	Timeout          time.Duration
	MaxDownloadBytes int
	MaxResultBytes   int
	Files            *os.Root // the one folder that localPath and saveTo may touch
	Masker           *secrets.Masker
	Log              *slog.Logger
}

// A Service runs actions on one Arcane. It is safe for concurrent use.
type Service struct {
	Config
	client arcaneclient.Client

	life       context.Context
	stop       context.CancelFunc
	background sync.WaitGroup

	known     atomic.Pointer[knowledge]
	loading   singleflight.Group
	onChange  atomic.Pointer[func()]
	defaultID atomic.Pointer[string] // of Config.Environment, once it is resolved

	locks     sync.Map      // of string to chan struct{}; see run.lock
	selecting chan struct{} // a place for each jq process
}

// New returns a Service that starts to fetch the server's API description at once, in the background.
func New(c Config) *Service {
	c.Environment = cmp.Or(c.Environment, DefaultEnvironment)
	c.Timeout = cmp.Or(c.Timeout, DefaultTimeout)
	c.MaxDownloadBytes = cmp.Or(c.MaxDownloadBytes, DefaultMaxDownloadBytes)
	c.MaxResultBytes = cmp.Or(c.MaxResultBytes, DefaultMaxResultBytes)
	c.Masker = cmp.Or(c.Masker, secrets.New())
	c.Log = cmp.Or(c.Log, slog.New(slog.DiscardHandler))
	s := &Service{Config: c, client: arcaneclient.Client{Transport: c.Transport}, selecting: make(chan struct{}, 2)}
	s.life, s.stop = context.WithCancel(context.Background())
	s.background.Go(s.follow)
	return s
}

// Close stops the background work. Calls that are running should have ended.
func (s *Service) Close() {
	s.stop()
	s.background.Wait()
}

// A Result is one JSON object. That of a failure has the message in "error".
type Result struct {
	JSON   string
	Failed bool
	File   *File // binary content that goes with the object
}

// A File is a binary download.
type File struct {
	Name, Type string
	Data       string
}

// Run runs one action. Every guard is applied here, whoever calls.
func (s *Service) Run(ctx context.Context, call Call) Result {
	cat, err := s.Catalog(ctx)
	if err != nil {
		return s.Failure(err)
	}
	r, ans, err := s.attempt(ctx, cat, call)
	// A route or an action that is not there may mean that Arcane was upgraded. Nothing has been changed then.
	refused, _ := errors.AsType[*arcaneclient.Error](err)
	if r.action == nil || !r.wrote.Load() && (refused != nil && refused.NoRoute || errors.Is(err, transport.ErrMiss)) {
		if fresh := s.refresh(ctx); fresh != nil && fresh != cat {
			r, ans, err = s.attempt(ctx, fresh, call)
		}
	}
	result := r.conclude(ans, err)
	if r.action != nil {
		r.audit(result, err)
		r.closeProgress(result.Failed)
	}
	return result
}

func (s *Service) attempt(ctx context.Context, cat *catalog.Catalog, call Call) (r *run, ans answer, err error) {
	r = &run{job: &job{Service: s, Call: call, catalog: cat}, ctx: ctx, action: cat.Action(strings.ToLower(strings.TrimSpace(call.Action)))}
	if r.action == nil {
		return r, ans, s.unknownAction(cat, call.Action)
	}
	r.reveal = call.Reveal && !s.Policy.NoReveal
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("%s met a fault in arcane-mcp, which is worth reporting: %v", r.action.ID, p)
		}
	}()
	ans, err = r.guarded()
	return r, ans, err
}

// guarded checks the call against the policy and the schemas, and only then starts the work.
func (r *run) guarded() (ans answer, err error) {
	if err := r.Policy.Check(r.catalog, r.action); err != nil {
		return ans, err
	}
	if r.Reveal && r.Policy.NoReveal {
		return ans, errors.New("reveal is turned off by ARCANE_MCP_ALLOW_REVEAL=false; call again without it")
	}
	if r.Select != "" {
		if err := jq.Check(r.Select); err != nil {
			return ans, err
		}
	}
	if r.values, err = check(r.action, r.Params); err != nil {
		return ans, err
	}
	if r.action.Kind != domains.Read {
		if err := refuseMasks(r.values); err != nil {
			return ans, err
		}
	}
	if err := r.checkOptionalParts(); err != nil {
		return ans, err
	}
	if r.values.text(catalog.Environment) == everyEnvironment && r.onEnvironment() {
		return r.everywhere()
	}
	// Where a look at the server can show more dangers, the refusal waits, so that it names them all.
	if r.noteRaises(); r.action.Hazard == "" {
		if err := r.unapproved(); err != nil {
			return ans, err
		}
	}
	return r.perform()
}

// perform does the action in one environment, and returns its summarised answer.
func (r *run) perform() (ans answer, err error) {
	given := maps.Clone(r.values)
	if err := r.resolveNames(); err != nil {
		return ans, err
	}
	release, err := r.avoidHazards()
	if err != nil {
		return ans, err
	}
	defer release()
	if err := r.approve(given); err != nil {
		return ans, err
	}
	ans, err = r.answer()
	ans.masked = ans.masked || r.action.Secret
	if err == nil && r.action.Note != "" {
		r.note("%s", r.action.Note)
	}
	return ans, r.explainAftermath(err)
}

func (r *run) answer() (answer, error) {
	switch r.action.Runner {
	case domains.Progress:
		return r.progress()
	case domains.Download:
		return r.download()
	case domains.Upload:
		return r.upload()
	case domains.Logs:
		return r.logs()
	case domains.ServerLogs:
		return r.serverLogs()
	case domains.Feed:
		return r.feed()
	case domains.Stats:
		return r.stats()
	case domains.StatsAll:
		return r.statsAll()
	case domains.Samples:
		return r.samples()
	case domains.Exec:
		return r.exec()
	case domains.DiagCommand:
		return r.diagCommand()
	case domains.ActivityWait:
		return r.activityWait()
	case domains.ProjectCreate:
		return r.projectCreate()
	case domains.ProjectStats:
		return r.projectStats()
	case domains.EnvSet:
		return r.envSet()
	case domains.ComposeEdit:
		return r.composeEdit()
	case domains.Triage:
		return r.triage()
	case domains.Diagnose:
		return r.diagnose()
	}
	return r.plain()
}

func (s *Service) unknownAction(cat *catalog.Catalog, name string) error {
	name = arcaneclient.Shorten(name, 100)
	if curated := catalog.Curated(name); curated != nil {
		return fmt.Errorf("this Arcane (%s) does not have %s; it is in %s", cmp.Or(cat.API.Version, "of unknown version"), curated.ID, catalog.Where(curated.ID))
	}
	var ids []string
	for _, a := range s.Allowed(cat) {
		ids = append(ids, a.ID)
	}
	near := catalog.Nearest(strings.TrimPrefix(name, catalog.ToolPrefix), ids)
	if len(near) == 0 {
		for _, a := range cat.Find(name, 3, s.allows(cat)) {
			near = append(near, a.ID)
		}
	}
	if len(near) == 0 {
		return fmt.Errorf("unknown action %q; search for what you want to do", name)
	}
	return fmt.Errorf("unknown action %q; did you mean %s? %s", name, strings.Join(near, ", "), signature(cat.Action(near[0])))
}

func signature(a *catalog.Action) string { return a.ID + "(" + a.Signature(1500) + ")" }

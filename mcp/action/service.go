// Package action runs one action: it checks the parameters, applies the guards,
// resolves names, makes the exchange and shapes the result. It knows nothing of MCP.
package action

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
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

	editing   chan struct{} // held while a project is read, checked and written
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
	s := &Service{Config: c, client: arcaneclient.Client{Transport: c.Transport}, editing: make(chan struct{}, 1), selecting: make(chan struct{}, 2)}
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
	r.reveal = call.Reveal && !s.Policy.NoReveal || r.action.Secret
	ans, err = r.guarded()
	return r, ans, err
}

// guarded checks everything that can be checked without Arcane, and only then starts the work.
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
	if err := r.approve(r.destroys()); err != nil {
		return ans, err
	}
	return r.perform()
}

// perform does the action in one environment, and returns its summarised answer.
func (r *run) perform() (ans answer, err error) {
	if err := r.resolveNames(); err != nil {
		return ans, err
	}
	release, err := r.avoidHazards()
	if err != nil {
		return ans, err
	}
	defer release()
	if ans, err = r.runner()(r); err == nil && !ans.summarised {
		ans.doc = r.summarise(ans.doc)
	}
	return ans, r.explainAftermath(err)
}

func (r *run) runner() func(*run) (answer, error) {
	return map[domains.Runner]func(*run) (answer, error){
		domains.JSON: (*run).plain, domains.Progress: (*run).progress, domains.Download: (*run).download, domains.Upload: (*run).upload,
		domains.Logs: (*run).logs, domains.ServerLogs: (*run).serverLogs, domains.Feed: (*run).feed,
		domains.Stats: (*run).stats, domains.StatsAll: (*run).statsAll, domains.Samples: (*run).samples,
		domains.Exec: (*run).exec, domains.DiagCommand: (*run).diagCommand, domains.ActivityWait: (*run).activityWait,
		domains.ProjectCreate: (*run).projectCreate, domains.ProjectStats: (*run).projectStats,
		domains.EnvSet: (*run).envSet, domains.ComposeEdit: (*run).composeEdit,
		domains.Triage: (*run).triage, domains.Diagnose: (*run).diagnose,
	}[r.action.Runner]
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

package fakearcane

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"arcane-mcp/fakearcane/shell"
)

// A container is one of Docker's. Nothing runs in it: its command only decides
// what it prints and whether it dies.
type container struct {
	spec
	output
	id                         string
	image                      *image
	state                      string // created, running, paused, restarting or exited
	exitCode                   int
	created, started, finished time.Time
	address                    int    // the last part of its address in each of its networks
	illness                    string // what its health check prints when it fails
	manualUpdates              bool
	files                      *shell.FS // nil until a terminal is opened
}

// A spec is what a container is made from. Deploying replaces a container whose spec has changed.
type spec struct {
	name, ref            string // ref is the image as it was named
	cmd, entrypoint, env []string
	labels               map[string]string
	ports                []port
	mounts               []mount
	networks             []string
	restart              string
	memory, nanoCPUs     int64
	user, workingDir     string
	privileged           bool
	healthcheck          []string
}

type port struct {
	ip, protocol    string
	public, private int
}

// A mount is a volume, or a folder of the host if its source is a path.
type mount struct {
	source, target string
	readOnly       bool
}

func (m mount) isVolume() bool { return !strings.ContainsAny(m.source, "/~") && m.source != "." }

const (
	projectLabel = "com.docker.compose.project"
	serviceLabel = "com.docker.compose.service"
)

var (
	dockerName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[a-zA-Z0-9][a-zA-Z0-9_.-]+$`) })
	exits      = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\bexit (\d+)`) })
	echoes     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\becho ("[^"]*"|'[^']*'|[^;&|>]*)\s*(>&2)?`) })
)

func (k *container) subject() subject { return subject{"container", k.id, k.name} }

// alive reports whether Docker counts the container as running.
func (k *container) alive() bool { return k.state != "exited" && k.state != "created" }

func (k *container) command() string {
	return strings.Join(each(slices.Concat(k.entrypoint, k.cmd), func(word string) string {
		if strings.Contains(word, " ") {
			return "'" + word + "'"
		}
		return word
	}), " ")
}

// container finds one by its name, or else by the start of its ID.
func (e *environment) container(ref string) (*container, error) {
	k := cmp.Or(first(e.containers, func(k *container) bool { return k.name == strings.TrimPrefix(ref, "/") }),
		first(e.containers, func(k *container) bool { return abbreviates(ref, k.id) }))
	if k == nil {
		return nil, daemon("No such container: %s", ref)
	}
	return k, nil
}

var onContainer = on(func(c *call) (*container, error) { return c.container(c.param("containerId")) })

// run creates and starts a container in place of old, which may be nil. It
// pulls a missing image and creates missing volumes.
func (e *environment) run(s spec, old *container) (*container, error) {
	if !dockerName().MatchString(s.name) {
		return nil, daemon("Invalid container name (%s), only [a-zA-Z0-9][a-zA-Z0-9_.-] are allowed", s.name)
	}
	if taken := first(e.containers, func(k *container) bool { return k.name == s.name && k != old }); taken != nil {
		return nil, daemon("Conflict. The container name %q is already in use by container %q", "/"+s.name, taken.id)
	}
	img, err := e.image(s.ref)
	if err != nil {
		if img, err = e.pull(s.ref, &activity{}); err != nil {
			return nil, err
		}
	}
	for _, name := range s.networks {
		if _, err := e.network(name); err != nil {
			return nil, err
		}
	}
	for _, other := range where(e.containers, func(k *container) bool { return k.alive() && k != old }) {
		for _, p := range s.ports {
			if p.public != 0 && slices.Contains(other.ports, p) {
				return nil, daemon("Bind for %s:%d failed: port is already allocated", p.ip, p.public)
			}
		}
	}
	for _, m := range where(s.mounts, mount.isVolume) {
		e.ensureVolume(m.source, nil)
	}
	e.containers = without(e.containers, old)
	return e.place(s, img), nil
}

// place adds a running container, with no checks.
func (e *environment) place(s spec, img *image) *container {
	e.addresses++
	k := &container{spec: s, id: e.hex(64), image: img, created: e.now, address: e.addresses + 1}
	e.containers = append(e.containers, k)
	e.start(k)
	return k
}

// start acts out the command: it prints what the command echoes, and dies if it holds "exit N".
func (e *environment) start(k *container) {
	k.state, k.exitCode, k.started = "running", 0, e.now
	if len(k.cmd)+len(k.entrypoint) == 0 {
		return
	}
	script := strings.Join(slices.Concat(k.entrypoint, k.cmd), " ")
	for _, echo := range echoes().FindAllStringSubmatch(script, -1) {
		line := strings.Trim(echo[1], `"' `)
		if echo[2] != "" {
			line = stderrMark + line
		}
		e.print(&k.output, line)
	}
	if exit := exits().FindStringSubmatch(script); exit != nil {
		code, _ := strconv.Atoi(exit[1])
		e.halt(k, code)
		if k.restart == "always" || k.restart == "unless-stopped" || k.restart == "on-failure" && code != 0 {
			k.state = "restarting"
		}
	}
}

func (e *environment) halt(k *container, exitCode int) {
	if k.alive() {
		k.state, k.exitCode, k.finished = "exited", exitCode, e.now
	}
}

func (e *environment) remove(k *container) {
	e.halt(k, 137)
	e.containers = without(e.containers, k)
}

// act carries out a lifecycle verb.
func (e *environment) act(k *container, verb string) error {
	switch {
	case verb == "start" && k.state == "paused":
		return daemon("cannot start a paused container, try unpause instead")
	case (verb == "kill" || verb == "pause") && !k.alive():
		return daemon("Container %s is not running", k.id)
	case verb == "pause" && k.state == "paused":
		return daemon("Container %s is already paused", k.id)
	case verb == "unpause" && k.state != "paused":
		return daemon("Container %s is not paused", k.id)
	case verb == "start" && !k.alive(), verb == "restart":
		e.halt(k, 0)
		e.start(k)
	case verb == "stop":
		e.halt(k, 0)
	case verb == "kill":
		e.halt(k, 137)
	case verb == "pause":
		k.state = "paused"
	case verb == "unpause":
		k.state = "running"
	}
	e.event("container."+verb, k.subject())
	return nil
}

func containerVerb(verb, past string) handler {
	return onContainer(func(c *call, k *container) answer {
		if err := c.act(k, verb); err != nil {
			return err
		}
		return message{"Container " + past + " successfully", c.track("container_"+verb, k.subject())}
	})
}

// allContainers starts or stops every container that needs it.
func allContainers(verb, past string) handler {
	return func(c *call) answer {
		var changed []string
		for _, k := range where(c.containers, func(k *container) bool { return k.alive() == (verb == "stop") }) {
			c.act(k, verb)
			changed = append(changed, k.id)
		}
		return obj{past: changed, "activityId": c.track("container_"+verb, subject{"system", "", "all containers"})}
	}
}

func deleteContainer(c *call, k *container) answer {
	if k.alive() && !c.flag("force") {
		return daemon("You cannot remove a running container %s. Stop the container before attempting removal or force remove", k.id)
	}
	c.remove(k)
	c.event("container.delete", k.subject())
	return message{"Container deleted successfully", c.track("container_delete", k.subject())}
}

func redeployContainer(c *call, old *container) answer { return c.recreate(old, old.spec) }

func (c *call) recreate(old *container, s spec) answer {
	k, err := c.run(s, old)
	if err != nil {
		return err
	}
	c.event("container.deploy", k.subject())
	return merged(c.containerDetails(k), obj{"activityId": c.track("container_redeploy", k.subject())})
}

func setAutoUpdate(c *call, k *container) answer {
	if k.manualUpdates = !input[struct{ Enabled bool }](c).Enabled; k.manualUpdates {
		return done("Auto-update disabled")
	}
	return done("Auto-update enabled")
}

func commitContainer(c *call, k *container) answer {
	in := input[struct{ Repository, Tag string }](c)
	img := c.addImage("sha256:"+c.hex(64), k.image.size)
	if in.Repository != "" {
		c.tag(img, joinTag(in.Repository, in.Tag))
	}
	c.event("image.commit", img.subject())
	return obj{"id": img.id}
}

func containerProcesses(_ *call, k *container) answer {
	if !k.alive() {
		return daemon("Container %s is not running", k.id)
	}
	return obj{"titles": []string{"UID", "PID", "PPID", "C", "STIME", "TTY", "TIME", "CMD"},
		"processes": [][]string{{cmp.Or(k.user, "root"), fmt.Sprint(2000 + k.address), "1", "0", k.started.Format("15:04"), "?", "00:00:07", cmp.Or(k.command(), "/init")}}}
}

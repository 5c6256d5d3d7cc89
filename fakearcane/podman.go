package fakearcane

import (
	"cmp"
	"path"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Every environment has Podman's records beside Docker's, so that one world can answer every route.
const (
	pods          = "list-podman-pods"
	quadlets      = "list-podman-quadlets"
	podmanSecrets = "list-podman-secrets"
	podmanVersion = "5.6.2"
)

func podmanStatus(c *call) answer {
	return obj{"detected": true, "version": podmanVersion, "podCount": len(c.own.rows[pods]), "quadletsSupported": true, "systemdAvailable": true, "autoUpdateMode": "systemd"}
}

func podmanInfo(c *call) answer {
	return obj{"host": obj{"hostname": c.hostname(), "arch": "amd64", "os": "linux", "cpus": hostCPUs, "memTotal": int64(hostMemory)}, "version": obj{"version": podmanVersion}}
}

func actOnPod(c *call, pod obj) answer {
	state := cmp.Or(map[string]string{"stop": "Exited", "kill": "Exited", "pause": "Paused"}[c.param("action")], "Running")
	pod["status"], pod["state"] = state, state
	return done("Pod is " + strings.ToLower(state))
}

func (e *environment) podsThat(run bool) []obj {
	return where(e.own.rows[pods], func(pod obj) bool { return (pod["status"] == "Running") == run })
}

func prunePods(c *call) answer {
	stopped := c.podsThat(false)
	c.own.rows[pods] = c.podsThat(true)
	return stopped
}

func podStats(c *call) answer {
	return each(c.podsThat(true), func(pod obj) obj {
		return obj{"pod": pod["id"], "name": pod["name"], "cid": hash(text(pod, "id"))[:12], "cpu": "0.40%", "mem": "0.20%", "memUsage": "32MB / 16GB", "pids": "3"}
	})
}

func podTop(_ *call, pod obj) answer {
	return obj{"titles": []string{"USER", "PID", "COMMAND"}, "processes": [][]string{{"root", "1", "/" + text(pod, "name")}}}
}

// podName reads the name from a Kubernetes document.
func podName(c *call) (string, error) {
	var document struct{ Metadata struct{ Name string } }
	if err := yaml.Unmarshal([]byte(text(c.fields(), "yaml")), &document); err != nil || document.Metadata.Name == "" {
		return "", badRequest("the YAML is not a Kubernetes object with a metadata.name")
	}
	return document.Metadata.Name, nil
}

func playKube(c *call, name string) answer {
	if old, err := c.own.find(pods, name); err == nil {
		c.own.remove(pods, old)
	}
	return obj{"pods": []obj{c.insert(c.own, pods, obj{"name": name, "status": "Running", "state": "Running"})}}
}

func downKube(c *call, name string) answer {
	pod, err := c.own.find(pods, name)
	if err != nil {
		return err
	}
	c.own.remove(pods, pod)
	return obj{"stopReport": []obj{pod}, "rmReport": []obj{pod}}
}

func generateKube(c *call) answer {
	return obj{"yaml": strings.Join(each(input[struct{ Names []string }](c).Names, func(name string) string {
		document, _ := yaml.Marshal(obj{"apiVersion": "v1", "kind": "Pod", "metadata": obj{"name": name}})
		return string(document)
	}), "---\n")}
}

// installQuadlet completes a quadlet's record, and returns the report of its installation.
func installQuadlet(quadlet obj) obj {
	name := text(quadlet, "name")
	quadlet["path"], quadlet["unitName"] = "/etc/containers/systemd/"+name, strings.TrimSuffix(name, path.Ext(name))+".service"
	return obj{"installedQuadlets": obj{name: quadlet["path"]}}
}

func updateQuadlet(c *call, quadlet obj) answer {
	c.amend(quadlet, c.fields())
	return installQuadlet(quadlet)
}

func actOnQuadlet(c *call, quadlet obj) answer {
	active, sub := "active", "running"
	if c.param("action") == "stop" {
		active, sub = "inactive", "dead"
	}
	quadlet["status"] = active + "/" + sub
	return obj{"name": quadlet["unitName"], "loadState": "loaded", "activeState": active, "subState": sub}
}

func podmanAutoUpdate(c *call) answer {
	return obj{"mode": "systemd", "reports": each(c.own.rows[quadlets], func(quadlet obj) obj {
		return obj{"containerName": quadlet["name"], "systemdUnit": quadlet["unitName"], "policy": "registry", "updated": "false"}
	})}
}

package domains

var network = Domain{
	Name:  "network",
	Title: "Docker networks and the containers on them",
	Words: "networks, docker network, net, bridge, overlay, networking",
	Actions: []Action{
		{
			ID: "network.list", Kind: Read, Title: "List networks",
			Usage:   "inUse is true or false, and isDefault marks Docker's built-in networks. Sort by name, driver, scope, created or inUse. Members and their addresses are in network.get.",
			Words:   "docker network ls, podman network ls, show networks, unused networks, network drivers",
			Related: []string{"network.get", "network.topology", "network.prune"},
			Ops:     []string{"list-networks"},
			Summary: "id:short name driver scope inUse isDefault subnets=ipam.config.#.subnet",
		},
		{
			ID: "network.counts", Kind: Read, Title: "Count networks",
			Usage:   "Gives how many networks there are, in use and unused, without names. network.list with inUse=false shows the unused ones.",
			Words:   "how many networks, network totals, number unused, tally",
			Related: []string{"network.list", "network.prune"},
			Ops:     []string{"network-counts"},
		},
		{
			ID: "network.get", Kind: Read, Title: "Inspect a network",
			Usage:   "Shows the driver, subnets and gateways, and each running container on the network with its addresses; stopped ones are not listed. sort and order apply to those containers.",
			Words:   "docker network inspect, subnet, gateway, CIDR range, which containers are on this network, IP addresses in a network, is it internal, network driver, connected or attached containers",
			Related: []string{"network.topology", "network.connect", "container.get"},
			Ops:     []string{"get-network"},
			Summary: "id:short name driver scope created ipam internal attachable ingress enableIPv6 options labels peers containers=containersList.#.{name,ipv4Address,ipv6Address,macAddress}",
		},
		{
			ID: "network.topology", Kind: Read, Title: "Map networks and containers",
			Usage:   "Returns a graph: nodes are networks and containers, and each edge joins two of them by ID and carries the address. Containers reach each other by name only on a shared network other than the default bridge. For one network, network.get is far shorter.",
			Words:   "network map, graph, diagram, how are containers connected, which containers can talk to each other, do they share a network, draw or visualize the wiring, can one container reach another",
			Related: []string{"network.get", "network.list", "network.connect"},
			Ops:     []string{"get-network-topology"},
		},
		{
			ID: "network.create", Kind: Write, Title: "Create a network",
			Usage: `All settings go in options; {} gives a plain bridge. A fixed range looks like {"ipam":{"config":[{"subnet":"172.30.0.0/24","gateway":"172.30.0.1"}]}}. ` +
				"internal cuts the network off from the outside, and driver settings such as macvlan's parent go in options.options. An overlay needs a swarm, and attachable for ordinary containers to join. None of this can be changed later.",
			Words:   "docker network create, new bridge, add a macvlan or ipvlan, external network for a reverse proxy, custom subnet, isolated network",
			Related: []string{"network.connect", "network.list", "project.compose_edit"},
			Ops:     []string{"create-network"},
			Require: []string{"name", "options"},
		},
		{
			ID: "network.connect", Kind: Write, Title: "Connect a container to a network",
			Usage:   "Takes effect without a restart. aliases are further DNS names on that network, and a fixed ipv4Address needs a network that was created with its own subnet. A Compose container loses the link when it is recreated, so put a lasting one in the Compose file.",
			Words:   "docker network connect, attach container, join a network, add to the proxy network, assign a static IP, network alias, put a container on a network, add a container to a network, move into a network",
			Related: []string{"network.get", "network.disconnect", "project.compose_edit"},
			Ops:     []string{"network-container-action?action=connect", "POST {E}/networks/{networkId}/connect"},
			Drop:    []string{"force"},
		},
		{
			ID: "network.disconnect", Kind: Write, Title: "Disconnect a container from a network",
			Usage:   "Cuts the container's connections on that network at once, and leaves it running. force also clears an endpoint whose container is gone, which can otherwise block network.delete.",
			Words:   "docker network disconnect, detach container, leave a network, take off the network, isolate a container, stale endpoint, remove a container from a network",
			Related: []string{"network.get", "network.connect", "network.delete"},
			Ops:     []string{"network-container-action?action=disconnect", "POST {E}/networks/{networkId}/disconnect"},
			Drop:    []string{"aliases", "ipv4Address", "ipv6Address"},
		},
		{
			ID: "network.delete", Kind: Destructive, Title: "Delete a network",
			Usage:   "Docker refuses while a running container is attached, and always for bridge, host and none. A stopped container does not block it, but then fails to start until it is recreated.",
			Words:   "docker network rm, remove one network, drop a bridge, get rid of a network",
			Related: []string{"network.get", "network.disconnect", "network.prune"},
			Ops:     []string{"delete-network"},
		},
		{
			ID: "network.prune", Kind: Destructive, Title: "Prune unused networks",
			Usage:   "Deletes every custom network that has no running container, with no filter. That includes networks of stopped containers and ones made by hand for Compose files to use as external, and those then fail to start.",
			Words:   "docker network prune, clean up networks, remove all unused networks, address pools exhausted, free subnets",
			Related: []string{"network.list", "network.delete", "system.prune"},
			Ops:     []string{"prune-networks"},
		},
	},
}

package domains

var swarmNode = Domain{
	Name: "swarm_node",
}

package domains

var swarmStack = Domain{
	Name: "swarm_stack",
}

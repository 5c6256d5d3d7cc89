package domains

var swarmConfig = Domain{
	Name: "swarm_config",
}

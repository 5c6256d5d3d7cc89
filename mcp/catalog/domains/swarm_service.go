package domains

var swarmService = Domain{
	Name: "swarm_service",
}

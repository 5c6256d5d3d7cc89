package domains

var swarmSecret = Domain{
	Name: "swarm_secret",
}

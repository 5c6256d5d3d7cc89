package domains

var swarm = Domain{
	Name: "swarm",
}

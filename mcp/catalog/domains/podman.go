package domains

var podman = Domain{
	Name: "podman",
}

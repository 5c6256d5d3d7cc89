package domains

var podmanQuadlet = Domain{
	Name: "podman_quadlet",
}

package domains

var podmanSecret = Domain{
	Name: "podman_secret",
}

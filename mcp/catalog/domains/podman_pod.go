package domains

var podmanPod = Domain{
	Name: "podman_pod",
}

package domains

var gitops = Domain{
	Name: "gitops",
}

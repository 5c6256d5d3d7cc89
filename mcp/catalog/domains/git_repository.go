package domains

var gitRepository = Domain{
	Name: "git_repository",
}

package domains

var job = Domain{
	Name: "job",
}

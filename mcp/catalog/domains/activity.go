package domains

var activity = Domain{
	Name: "activity",
}

package domains

var updater = Domain{
	Name: "updater",
}

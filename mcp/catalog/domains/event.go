package domains

var event = Domain{
	Name: "event",
}

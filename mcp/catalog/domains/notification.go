package domains

var notification = Domain{
	Name: "notification",
}

package domains

var pushDevice = Domain{
	Name: "push_device",
}

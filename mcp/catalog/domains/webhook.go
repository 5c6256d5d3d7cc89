package domains

var webhook = Domain{
	Name: "webhook",
}

package domains

var volume = Domain{
	Name: "volume",
}

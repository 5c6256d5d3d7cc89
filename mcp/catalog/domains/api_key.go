package domains

var apiKey = Domain{
	Name: "api_key",
}

package domains

var enrollmentToken = Domain{
	Name: "enrollment_token",
}

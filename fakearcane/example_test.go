package fakearcane_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"

	"arcane-mcp/fakearcane"
)

func Example() {
	fake := fakearcane.New(fakearcane.Options{API: 3})
	defer fake.Close()

	request := httptest.NewRequest(http.MethodGet, "/api/agents/0/containers?search=paperless&sort=name", nil)
	request.Header.Set("X-API-Key", fakearcane.APIKey)
	answer := httptest.NewRecorder()
	fake.ServeHTTP(answer, request)

	var list struct {
		Data []struct {
			Names  []string
			Status string
		}
	}
	json.NewDecoder(answer.Body).Decode(&list)
	for _, container := range list.Data {
		fmt.Println(container.Names[0], container.Status)
	}
	// Output:
	// paperless-broker-1 Up 5 days
	// paperless-web-1 Up 5 days (unhealthy)
	// paperless-worker-1 Restarting (1) 12 seconds ago
}

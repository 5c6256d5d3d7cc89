package main

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"arcane-mcp/fakearcane"
)

// verdicts returns the start of each check's line, such as "ok url".
func verdicts(report string) string {
	var all []string
	for line := range strings.Lines(report) {
		if words := strings.Fields(line); line[0] != ' ' {
			all = append(all, words[0]+" "+words[1])
		}
	}
	return strings.Join(all, ", ")
}

func TestDoctorOnAWorkingSetUp(t *testing.T) {
	t.Parallel()
	for _, release := range []fakearcane.Options{{Version: "1.20.0"}, {API: 3}} {
		a, ca := newArcane(t, release, nil), newIdentity(year)
		startTLS(a.web, ca)
		o := a.vars().with("ARCANE_CA_FILE="+saved(t, ca.cert), "ARCANE_MCP_INCLUDE=port.list").run(t, "doctor").ok("TLS 1.3", "as admin", "the guards leave 1\n", "cabin (offline)")
		version := map[int]string{0: "warn", 3: "ok"}[release.API]
		equal(t, "verdicts", verdicts(o.stdout), "ok url, ok tls, "+version+" version, ok catalog, ok credentials, warn environments, ok permissions, ok websocket")
		equal(t, "requests that are not reads", len(a.Requests())-len(a.sent("GET ")), 0)
	}
}

// refusing returns a front that answers with a status where the path has some part.
func refusing(part string, status int) front {
	return func(w http.ResponseWriter, r *http.Request, arcane http.Handler) {
		if strings.Contains(r.URL.Path, part) {
			w.Header().Set("Location", "/login")
			w.WriteHeader(status)
		} else {
			arcane.ServeHTTP(w, r)
		}
	}
}

func TestDoctorGivesTheMend(t *testing.T) {
	t.Parallel()
	behind := func(f front) vars { return startArcane(t, f).vars() }
	secure := func(own identity, clients ...identity) vars {
		a := newArcane(t, fakearcane.Options{}, nil)
		startTLS(a.web, own, clients...)
		return a.vars().with("ARCANE_CA_FILE=" + saved(t, own.cert))
	}
	plain, https := behind(nil), secure(newIdentity(year))
	for name, c := range map[string]struct {
		vars          vars
		verdict, mend string
	}{
		"nothing set":        {none, "FAIL settings", "set ARCANE_URL"},
		"bad value":          {plain.with("ARCANE_MCP_SAFE_MODE=maybe"), "FAIL settings", "want true or false"},
		"hung up on":         {behind(func(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) }), "FAIL url", "ARCANE_URL"},
		"silent":             {behind(func(_ http.ResponseWriter, r *http.Request, _ http.Handler) { <-r.Context().Done() }).with("ARCANE_MCP_TIMEOUT=50ms"), "FAIL url", "a firewall"},
		"wrong sub-path":     {plain.with(plain[0] + "/arcane"), "FAIL url", "sub-path included"},
		"login page":         {behind(loginPage), "FAIL url", "ARCANE_HEADERS"},
		"redirect":           {behind(refusing("/", 302)), "FAIL url", "ARCANE_HEADERS"},
		"proxy's password":   {behind(refusing("/", 401)), "FAIL url", "ARCANE_HEADERS"},
		"Arcane down":        {behind(refusing("/", 502)), "FAIL url", "check that Arcane is running"},
		"http to https":      {https.with(strings.Replace(https[0], "https", "http", 1)), "FAIL url", "https://"},
		"https to http":      {plain.with(strings.Replace(plain[0], "http", "https", 1)), "FAIL tls", "try http://"},
		"private CA":         {https.with("ARCANE_CA_FILE="), "FAIL tls", "set ARCANE_CA_FILE"},
		"expired":            {secure(newIdentity(-time.Minute)), "FAIL tls", "renew the certificate"},
		"another name":       {https.with(strings.Replace(https[0], "127.0.0.1", "localhost", 1)), "FAIL tls", "a name in ARCANE_URL that the certificate has"},
		"expiring":           {secure(newIdentity(time.Hour)), "warn tls", "renew the certificate by"},
		"client certificate": {secure(newIdentity(year), newIdentity(year)), "FAIL ", "ARCANE_CLIENT_CERT_FILE"},
		"no description":     {behind(refusing("/openapi.json", 404)), "warn catalog", "let /api/openapi.json through"},
		"bad pattern":        {plain.with("ARCANE_MCP_EXCLUDE=volumse"), "FAIL catalog", "did you mean volume"},
		"proxy's rules":      {behind(denying), "FAIL credentials", "ARCANE_HEADERS"},
		"wrong key":          {plain.with("ARCANE_API_KEY=arc_canary"), "FAIL credentials", "Check ARCANE_API_KEY"},
		"unknown name":       {plain.with("ARCANE_ENVIRONMENT=attic"), "FAIL environments", "nas (online)"},
		"offline":            {plain.with("ARCANE_ENVIRONMENT=cabin"), "FAIL environments", "Start it, or set ARCANE_ENVIRONMENT"},
		"some permissions":   {behind(refusing("/volumes", 403)), "warn permissions", "Grant these"},
		"no permissions":     {behind(refusing("/environments/0/", 403)), "FAIL permissions", "Grant these"},
		"no WebSockets":      {behind(withoutUpgrade), "FAIL websocket", "proxy_set_header Upgrade $http_upgrade"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o := c.vars.run(t, "doctor")
			holds(t, verdicts(o.stdout), c.verdict)
			holds(t, o.stdout, c.mend)
			lacks(t, o.stdout+o.stderr, "canary", fakearcane.APIKey)
			equal(t, "exits with 1", o.code == 1, strings.HasPrefix(c.verdict, fail))
		})
	}
}

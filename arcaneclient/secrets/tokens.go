package secrets

import (
	"encoding/base64"
	"strings"
)

// A shape is a kind of token that is known by how it starts.
type shape struct {
	prefix string
	body   class
	least  int  // the shortest body, which tells a token from a word or from its displayed prefix
	place  bool // the prefix is the part of a URL before the token, and stays visible
}

const (
	jwtPrefix      = "eyJ"
	encodedPEM     = "LS0tLS1CRUdJTi"
	discordPrefix  = "/api/webhooks/"
	triggerPrefix  = "/webhooks/trigger/"
	telegramPrefix = ":AA"
)

var shapes = []shape{
	{"arc_", tokenChar, 20, false},
	{"SWMTKN-", tokenChar, 8, false},
	{"SWMKEY-", keyChar, 8, false},
	{jwtPrefix, nameChar, 20, false},
	{encodedPEM, keyChar, 40, false},
	{"ghp_", alnum, 20, false}, {"gho_", alnum, 20, false}, {"ghu_", alnum, 20, false},
	{"ghs_", alnum, 20, false}, {"ghr_", alnum, 20, false}, {"github_pat_", variable, 20, false},
	{"glpat-", nameChar, 20, false}, {"glrt-", nameChar, 20, false}, {"gldt-", nameChar, 20, false},
	{"AKIA", upper | digit, 16, false}, {"ASIA", upper | digit, 16, false},
	{"AIza", tokenChar, 30, false}, {"GOCSPX-", tokenChar, 20, false}, {"ya29.", nameChar, 20, false},
	{"sk-", tokenChar, 20, false}, {"sk_live_", alnum, 16, false}, {"sk_test_", alnum, 16, false},
	{"rk_live_", alnum, 16, false}, {"whsec_", keyChar, 20, false},
	{"xoxb-", tokenChar, 10, false}, {"xoxp-", tokenChar, 10, false}, {"xoxa-", tokenChar, 10, false},
	{"xoxs-", tokenChar, 10, false}, {"xoxr-", tokenChar, 10, false}, {"xapp-", tokenChar, 20, false},
	{"tskey-", tokenChar, 16, false}, {"dckr_pat_", tokenChar, 20, false}, {"npm_", alnum, 36, false},
	{"pypi-", tokenChar, 50, false}, {"hf_", alnum, 30, false}, {"hvs.", tokenChar, 20, false},
	{"dop_v1_", alnum, 40, false}, {"glsa_", variable, 30, false}, {"SG.", nameChar, 60, false},
	{"AGE-SECRET-KEY-", alnum, 20, false},
	{"eyJhIjoi", keyChar, 24, false}, // a Cloudflare tunnel
	{telegramPrefix, tokenChar, 30, false},

	{triggerPrefix, nameChar, 1, true},
	{discordPrefix, tokenChar, 1, true},
	{"hooks.slack.com/services/", keyChar, 1, true},
	{"hooks.slack.com/triggers/", keyChar, 1, true},
	{"hooks.slack.com/workflows/", keyChar, 1, true},
	{"/IncomingWebhook/", keyChar, 1, true},
	{"hc-ping.com/", tokenChar, 16, true},
	{"/api/push/", alnum, 10, true},
	{"/api/webhook/", tokenChar, 16, true},
	{"/hooks/", alnum, 24, true},
	{"/with/key/", tokenChar, 16, true},
}

// token masks the token of the given shape that starts at start, if it is one.
func (f *finder) token(s *scanner, sh *shape, start int) {
	text := s.text
	if start < s.tokens || !strings.HasPrefix(text[start:], sh.prefix) {
		return
	}
	body := start + len(sh.prefix)
	switch escaped := at(text, start-2) == '\\'; {
	case sh.prefix == discordPrefix:
		// The webhook's number comes before its token.
		id := skip(text, body, digit)
		if body = id + 1; at(text, id) != '/' || !is(text[id-1], digit) {
			return
		}
	case sh.prefix == telegramPrefix:
		if start-skipBack(text, start, digit) < 6 {
			return
		}
		start++
	case !sh.place && is(at(text, start-1), alnum) && !escaped:
		return
	}
	end := s.read(body, skip(text, body, sh.body))
	end = body + len(strings.TrimRight(text[body:end], "."))
	token := text[body:end]
	switch {
	case len(token) < sh.least:
		return
	case sh.place:
		start = body
	case sh.prefix == jwtPrefix:
		if !strings.Contains(token, ".") && !f.holdsSecret(text[start:end]) {
			return
		}
	case sh.prefix == encodedPEM:
		if !f.holdsSecret(text[start:end]) {
			return
		}
	case sh.body&(dash|underscore) != 0 && !some(token, digit|upper), sh.prefix == "sk-" && !random(token) && !all(token, alnum) && len(token) < 40:
		return // It is a name made of words.
	}
	f.add(start, end)
	s.tokens = end
}

// holdsSecret reports whether base64 encodes a secret. What precedes a flaw in it still counts.
func (f *finder) holdsSecret(text string) bool {
	content, _ := base64.RawStdEncoding.DecodeString(strings.TrimRight(text, "="))
	inner := finder{tables: f.tables, known: f.known, nesting: min(f.nesting+1, maxNesting)}
	inner.settle(plain, string(content))
	return len(inner.spans) > 0
}

// hash masks the password hash that starts at start, as htpasswd writes it or with Compose's
// doubled dollar signs.
func (f *finder) hash(s *scanner, start int) {
	text := s.text
	if start < s.tokens {
		return
	}
	end, fields := start, 0
	if text[start] == '{' {
		end, fields = skip(text, indexFrom(text, start, "}")+1, keyChar), 3
	}
	for at(text, end) == '$' {
		from := end + 1
		if end = skip(text, from, keyChar|dot); end > from {
			fields++
		}
		for at(text, end) == ',' && at(text, end+2) == '=' {
			end = skip(text, end+1, keyChar) // Argon2 lists its parameters.
		}
	}
	if s.read(start, end)-start < 20 || fields < 3 {
		return
	}
	if at(text, start-1) == '$' {
		start--
	}
	f.add(start, end)
	s.tokens = end
}

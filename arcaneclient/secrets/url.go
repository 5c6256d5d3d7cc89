package secrets

import "strings"

// url masks the credentials of the URL whose "://" is at mark. Its query is left to the names in it.
func (f *finder) url(s *scanner, mark int) {
	start := mark + len("://")
	text := s.text[:s.urlEnd(start)]
	authority := len(text)
	if i := strings.IndexAny(text[start:], "/?#"); i >= 0 {
		authority = start + i
	}
	query := indexFrom(text, start, "?")

	// The URLs of shoutrrr and Apprise have tokens in place of a host, or of a path.
	switch text[skipBack(text, mark, alnum):mark] {
	case "discord", "slack", "telegram", "tgram", "pushover", "pover", "pushbullet", "pbul", "teams",
		"msteams", "ifttt", "join", "wecom", "notifiarr", "pagerduty", "twilio", "sendgrid":
		f.judgeAt(secret, text, start, query)
		return
	case "gotify", "gotifys", "mattermost", "mmost", "mmosts", "rocketchat", "opsgenie", "lark":
		f.judgeAt(secret, text, authority+1, query)
	}

	colon := start
	for ; colon < len(text) && !oneOf(text[colon], ":/"); colon++ {
		if strings.HasPrefix(text[colon:], "${") {
			colon = closingBrace(text, colon)
		}
	}
	host := strings.LastIndexByte(text[:authority], '@')
	if at(text, colon) != ':' || text[start] == '[' {
		colon = len(text)
	} else if host < start && !port(text[min(colon+1, authority):authority]) || host > colon && all(text[host+1:authority], alnum) && authority < query {
		// People leave / ? # and @ unescaped in passwords, so the host may come later.
		host = strings.LastIndexByte(text[:indexFrom(text, indexFrom(text, authority, "@"), "?")], '@')
	}
	if host < start {
		return
	}
	f.judgeAt(weak, text, start, min(colon, host))
	if colon < host {
		f.judgeAt(password, text, colon+1, host)
	}
}

// port reports whether what follows a host's colon is a port, or a list of more hosts.
func port(text string) bool {
	digits := skip(text, 0, digit)
	return digits > 0 && digits <= 5 && (digits == len(text) || oneOf(text[digits], ",;")) ||
		strings.HasPrefix(text, "${") && strings.HasSuffix(text, "}")
}

// urlEnd returns the end of the URL that goes on at start, which is before any URL that follows it.
func (s *scanner) urlEnd(start int) int {
	next := indexFrom(s.text, start, "://")
	if next < len(s.text) {
		next = max(start, skipBack(s.text, next, alnum)-1)
	}
	rest := scanner{text: s.text[:next]}
	return rest.wordEnd(start, "")
}

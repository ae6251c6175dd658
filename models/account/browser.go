package account

import "strings"

// Browser is where a login comes from.
type Browser struct {
	Address   string
	UserAgent string
}

// mark is a part of a User-Agent header, and what it gives away.
type mark struct {
	part, name string
}

// Each browser claims to be those after it too, and each system likewise.
var (
	browsers = []mark{
		{"Edg", "Edge"}, {"OPR/", "Opera"}, {"SamsungBrowser", "Samsung Internet"}, {"Firefox/", "Firefox"}, {"FxiOS", "Firefox"},
		{"CriOS", "Chrome"}, {"Chrome/", "Chrome"}, {"Safari/", "Safari"},
	}
	systems = []mark{
		{"iPhone", "an iPhone"}, {"iPad", "an iPad"}, {"Android", "Android"}, {"CrOS", "a Chromebook"},
		{"Windows", "Windows"}, {"Macintosh", "a Mac"}, {"Linux", "Linux"},
	}
)

// name is made of our own words only, so nothing that a stranger sends is stored. It is empty for an unknown browser.
func (b Browser) name() string {
	browser, system := b.first(browsers), b.first(systems)
	if browser == "" || system == "" {
		return browser
	}
	return browser + " on " + system
}

func (b Browser) first(marks []mark) string {
	for _, m := range marks {
		if strings.Contains(b.UserAgent, m.part) {
			return m.name
		}
	}
	return ""
}

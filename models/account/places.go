package account

import (
	"path"
	"slices"
	"sync"
	"time"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
)

// Local gives a moment as the member's own clock shows it.
func (p Profile) Local(moment time.Time) time.Time {
	if zone, ok := zoneNamed(p.Timezone); ok {
		return moment.In(zone)
	}
	return moment.UTC()
}

// zones spares each request from reading and parsing a zone file.
var zones sync.Map

func zoneNamed(name string) (*time.Location, bool) {
	if zone, ok := zones.Load(name); ok {
		return zone.(*time.Location), true
	}
	zone, err := time.LoadLocation(name)
	// Go also takes "Local" for the server's own zone, "" for UTC, and any path to a zone's file.
	if err != nil || name == "Local" || name != path.Clean(name) {
		return nil, false
	}
	zones.Store(name, zone)
	return zone, true
}

type Country struct {
	Code, Name string
}

// notCountries are codes that ISO 3166 reserves or has withdrawn.
var notCountries = []string{"AC", "AN", "CP", "CS", "DG", "EA", "EZ", "FX", "IC", "NT", "SU", "TA", "UN", "YU"}

// Countries lists every country by its English name.
var Countries = sync.OnceValue(func() []Country {
	var countries []Country
	for first := 'A'; first <= 'Z'; first++ {
		for second := 'A'; second <= 'Z'; second++ {
			code := string([]rune{first, second})
			region, err := language.ParseRegion(code)
			if err != nil || !region.IsCountry() || region.Canonicalize().String() != code || slices.Contains(notCountries, code) {
				continue
			}
			if name := display.English.Regions().Name(region); name != "" {
				countries = append(countries, Country{code, name})
			}
		}
	}
	alphabet := collate.New(language.English)
	slices.SortFunc(countries, func(a, b Country) int { return alphabet.CompareString(a.Name, b.Name) })
	return countries
})

// CountryName is empty for a code that names no country.
func CountryName(code string) string {
	for _, country := range Countries() {
		if country.Code == code {
			return country.Name
		}
	}
	return ""
}

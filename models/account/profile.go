package account

import (
	"context"
	"slices"
	"strings"

	"evenkeel/models/fault"
	"evenkeel/models/store"
)

type Profile struct {
	Welcomed     bool
	Timezone     string
	Country      string // ISO 3166 alpha-2, or empty when not stated
	Readiness    Readiness
	OCD          bool // only ever what the member says, never inferred
	Reassurance  Reassurance
	ModelConsent bool
	Checkins     bool
	Humour       bool
}

// Readiness is how ready someone is to change a habit.
type Readiness string

const (
	Precontemplation Readiness = "precontemplation"
	Contemplation    Readiness = "contemplation"
	Action           Readiness = "action"
	Maintenance      Readiness = "maintenance"
)

var Readinesses = []Readiness{Precontemplation, Contemplation, Action, Maintenance}

// Reassurance is how the coach meets repeated requests for the same reassurance.
type Reassurance string

const (
	ReassuranceOff    Reassurance = "off"
	ReassuranceWarn   Reassurance = "warn"
	ReassuranceRefuse Reassurance = "refuse"
)

var reassurances = []Reassurance{ReassuranceOff, ReassuranceWarn, ReassuranceRefuse}

var defaultProfile = Profile{Timezone: "UTC", Readiness: Action, Reassurance: ReassuranceWarn, Humour: true}

// UpdateProfile applies change to the stored profile, and keeps the result only
// if all of it is valid.
func (s *Service) UpdateProfile(ctx context.Context, who Account, change func(*Profile)) (Account, error) {
	err := s.db.WriteAs(ctx, who.ID, func(data *store.Owned) error {
		user, err := data.User()
		if err != nil {
			return err
		}
		who.Profile = profileOf(user.Profile)
		change(&who.Profile)
		who.Timezone = strings.TrimSpace(who.Timezone)
		who.Country = strings.ToUpper(strings.TrimSpace(who.Country))
		if err := who.problems().Err(); err != nil {
			return err
		}
		if err := data.SetProfile(who.record()); err != nil {
			return err
		}
		return s.reschedule(data, who.Checkins && !user.Profile.Checkins)
	})
	return who, err
}

// reschedule has the scheduler look again, since a profile bears on when a check-in is due.
func (s *Service) reschedule(data *store.Owned, turnedOn bool) error {
	if turnedOn {
		if err := data.BeginCheckins(s.now()); err != nil {
			return err
		}
	}
	return data.WakeBy(s.now())
}

func (p Profile) problems() fault.Fields {
	problems := fault.Fields{}
	if _, ok := zoneNamed(p.Timezone); !ok {
		problems["timezone"] = "Use a time zone's name, such as Europe/London or America/Chicago."
	}
	if p.Country != "" && CountryName(p.Country) == "" {
		problems["country"] = "Use a country's two-letter code, such as GB or US."
	}
	if !slices.Contains(Readinesses, p.Readiness) {
		problems["readiness"] = "Choose precontemplation, contemplation, action or maintenance."
	}
	if !slices.Contains(reassurances, p.Reassurance) {
		problems["reassurance"] = "Choose off, warn or refuse."
	}
	return problems
}

func (p Profile) record() store.Profile {
	return store.Profile{
		Welcomed: p.Welcomed, Timezone: p.Timezone, Country: p.Country, Readiness: string(p.Readiness), OCD: p.OCD,
		Reassurance: string(p.Reassurance), ModelConsent: p.ModelConsent, Checkins: p.Checkins, Humour: p.Humour,
	}
}

func profileOf(p store.Profile) Profile {
	return Profile{
		Welcomed: p.Welcomed, Timezone: p.Timezone, Country: p.Country, Readiness: Readiness(p.Readiness), OCD: p.OCD,
		Reassurance: Reassurance(p.Reassurance), ModelConsent: p.ModelConsent, Checkins: p.Checkins, Humour: p.Humour,
	}
}

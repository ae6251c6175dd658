package measure

import (
	"cmp"
	"context"
	"slices"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/fault"
	"evenkeel/models/turn"
)

// Nights are oldest first.
type Nights []Night

func (all Nights) Series(value func(Night) int) Series {
	series := make(Series, len(all))
	for i, night := range all {
		series[i] = Point{night.OutOfBed, value(night)}
	}
	return series
}

// on is the index of a morning's night, or -1.
func (all Nights) on(morning string) int {
	return slices.IndexFunc(all, func(n Night) bool { return n.Morning == morning })
}

func NightsOf(scene *turn.Scene) (Nights, error) {
	records, err := scene.Data.Nights()
	nights := make(Nights, len(records))
	for i, record := range records {
		nights[i] = nightOf(record)
	}
	return nights, err
}

// Diary is the sleep diary, open at one morning.
type Diary struct {
	Nights Nights
	Today  string
	// Gap is the latest morning that has no entry.
	Gap  string
	Form NightForm
	// Open is the night on record for that morning, if there is one.
	Open *Night
}

// Diary opens at today's morning unless given another.
func (s Service) Diary(ctx context.Context, member account.Account, morning string) (Diary, error) {
	scene := s.Engine.View(ctx, member)
	nights, err := NightsOf(scene)
	diary := Diary{Nights: nights, Today: member.Local(scene.Now).Format(time.DateOnly)}
	for day := member.Local(scene.Now); diary.Gap == ""; day = day.AddDate(0, 0, -1) {
		if date := day.Format(time.DateOnly); nights.on(date) < 0 {
			diary.Gap = date
		}
	}
	morning = cmp.Or(morning, diary.Today)
	if at := nights.on(morning); at >= 0 {
		diary.Open, diary.Form = &nights[at], nights[at].Form()
	}
	diary.Form.Morning = morning
	return diary, err
}

// SaveNight writes a night in place of the one dated was, or as a new one if that is empty.
// It won't write over another.
func (s Service) SaveNight(ctx context.Context, member account.Account, was string, form NightForm) error {
	return s.Engine.Change(ctx, member, func(scene *turn.Scene) error {
		nights, err := NightsOf(scene)
		if err != nil {
			return err
		}
		now := member.Local(scene.Now)
		edited := nights.on(was)
		if edited >= 0 {
			now = now.In(nights[edited].Woke.Location())
		}
		night, err := form.Read(now)
		if err != nil {
			return err
		}
		if other := nights.on(night.Morning); other >= 0 && other != edited && nights[other].Form() != night.Form() {
			return fault.Fields{"morning": "The diary already has that morning. Choose another date, or open that night from the list to change it."}.Err()
		}
		if edited >= 0 {
			if err := scene.Data.DeleteNight(was); err != nil {
				return err
			}
		}
		return scene.Data.SaveNight(night.Record())
	})
}

func (s Service) DeleteNight(ctx context.Context, member account.Account, morning string) error {
	return s.Engine.Change(ctx, member, func(scene *turn.Scene) error { return scene.Data.DeleteNight(turn.Clean(morning)) })
}

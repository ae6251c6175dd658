package practice

import "testing"

func TestASpokenTimeIsRead(t *testing.T) {
	for text, want := range map[string]string{"about half ten pm": "22:30", "quarter to one pm": "12:45", "six pm": "18:00", "half past 7 am": "07:30", "17:30, one hour": "17:30"} {
		if minutes, problem := readClock(text, nil); problem != nil || clockText(minutes) != want {
			t.Errorf("%q gave %s, %v", text, clockText(minutes), problem)
		}
	}
}

package main

import (
	"errors"
	"fmt"
	"io"
	"text/tabwriter"
	"time"
)

// The targets.
const (
	pageShare    = 0.50 // of the read floor
	turnShare    = 0.33 // of the write floor
	mostSlowdown = 0.20 // at ten times the data
	mostResident = 200e6
)

// line is a job, and the floor that it is held against, if it has one.
type line struct {
	*job
	floor *job
	least float64
}

func (l line) share() float64 { return l.rate() / l.floor.rate() }

func (t trial) lines() []line {
	lines := []line{
		{job: t.readFloor}, {t.arriving, t.readFloor, pageShare}, {t.talking, t.readFloor, pageShare},
		{job: t.writeFloor}, {t.browserTurn, t.writeFloor, turnShare}, {t.apiTurn, t.writeFloor, turnShare},
	}
	if t.encoded != nil {
		lines = append(lines, line{job: t.encoded})
	}
	return lines
}

func verdict(met bool) string {
	if met {
		return ""
	}
	return " MISSED"
}

// report holds a trial against the targets, and against the first trial if it isn't that one.
// Only a failed request is an error, since speed depends on the machine.
func (t trial) report(out io.Writer, first trial) (err error) {
	fmt.Fprintf(out, "\n%d members, %d weeks of history, %.0f MB\n", t.members, t.weeks, float64(t.bytes)/1e6)
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "\tA second\t99% within\tErrors\tOf the floor\tAgainst the first size")
	for i, l := range t.lines() {
		var share, change string
		if l.floor != nil {
			share = fmt.Sprintf("%.0f%%%s", 100*l.share(), verdict(l.share() >= l.least))
		}
		if t.size != first.size {
			ratio := l.rate() / first.lines()[i].rate()
			change = fmt.Sprintf("%+.0f%%%s", 100*(ratio-1), verdict(l.floor == nil || ratio > 1-mostSlowdown))
		}
		fmt.Fprintf(table, "%s\t%.0f\t%s\t%d\t%s\t%s\n", l.name, l.rate(), l.wait().Round(time.Millisecond), l.errors, share, change)
		err = errors.Join(err, l.firstError)
	}
	err = errors.Join(err, table.Flush())
	if t.resident > 0 {
		fmt.Fprintf(out, "Most resident: %.0f MB%s\n", float64(t.resident)/1e6, verdict(t.resident < mostResident))
	}
	if t.encodedResident > 0 {
		fmt.Fprintf(out, "Most resident with the encoder: %.0f MB\n", float64(t.encodedResident)/1e6)
	}
	return err
}

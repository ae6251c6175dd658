// Package audit records who did what to accounts and to the server. An event holds
// ids and fixed words, and never anything that a member wrote, scored or keeps secret.
package audit

import (
	"time"

	"evenkeel/models/fault"
	"evenkeel/models/store"
)

const (
	Retention = 365 * 24 * time.Hour
	// oneLine is how long repeats are counted on the line of the first.
	oneLine = 24 * time.Hour
)

type Event struct {
	Kind Kind
	By   Actor
	// About is the account that the event is deleted with, or zero.
	About  int64
	Detail string
	// Address is kept only on an event about the account that it may belong to, so that it goes when they do.
	Address string
}

// Source is what kind of party caused an event. Its values are stored.
type Source string

const (
	FromAccount     Source = "account"
	FromVisitor     Source = "visitor"
	FromCommandLine Source = "command_line"
)

type Actor struct {
	source Source
	id     int64
}

var (
	Visitor     = Actor{source: FromVisitor}
	CommandLine = Actor{source: FromCommandLine}
)

func Account(id int64) Actor { return Actor{FromAccount, id} }

// Own is something that an account did to itself.
func Own(kind Kind, id int64, address string) Event {
	return Event{Kind: kind, By: Account(id), About: id, Address: address}
}

// Transaction is the one that makes the change, so that neither is kept without the other.
type Transaction interface {
	AddAuditEvent(store.AuditEvent) error
}

func (e Event) Add(tx Transaction, now time.Time) error { return tx.AddAuditEvent(e.record(now)) }

// Tally is Add for what can be repeated at will. It takes one line a day for each account.
func (e Event) Tally(q *store.Queries, now time.Time) error {
	if err := q.RepeatAuditEvent(e.record(now), now.Add(-oneLine)); !fault.Is(err, fault.NotFound) {
		return err
	}
	return e.Add(q, now)
}

func (e Event) record(now time.Time) store.AuditEvent {
	record := store.AuditEvent{Source: string(e.By.source), Kind: string(e.Kind), Detail: e.Detail, Times: 1, CreatedAt: now.UTC()}
	if e.By.id != 0 {
		record.ActorID = &e.By.id
	}
	if e.About != 0 {
		record.UserID, record.Address = &e.About, e.Address
	}
	return record
}

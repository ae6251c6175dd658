package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"syscall"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/mattn/go-sqlite3"
	"gorm.io/gorm"

	"evenkeel/models/fault"
)

// reportPlainly passes every error through plain, those of BEGIN and COMMIT too.
func reportPlainly(db *gorm.DB) {
	if own, ok := db.Dialector.(fullDialector); ok {
		db.Dialector = plainDialector{own}
	}
}

type fullDialector interface {
	gorm.Dialector
	gorm.ErrorTranslator
	gorm.SavePointerDialectorInterface
}

type plainDialector struct{ fullDialector }

func (d plainDialector) Translate(err error) error {
	if errors.Is(err, gorm.ErrRecordNotFound) {
		return err
	}
	return plain(d.fullDialector.Translate(err))
}

// plain names the cause of an outage, and takes out of any other error the values that it quotes.
func plain(err error) error {
	if _, named := errors.AsType[*fault.Outage](err); named || err == nil || errors.Is(err, context.Canceled) {
		return err
	}
	if cause, found := causeOf(err); found {
		return &fault.Outage{Cause: cause, Detail: err}
	}
	return withoutValues(err)
}

// noRoom is a full disk, a quota, or a limit on the size of files.
var noRoom = []syscall.Errno{syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}

func causeOf(err error) (fault.Cause, bool) {
	if failure, ok := errors.AsType[sqlite3.Error](err); ok {
		return sqliteCause(failure)
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok && slices.Contains(noRoom, errno) {
		return fault.DiskFull, true
	}
	_, unconnected := errors.AsType[*pgconn.ConnectError](err)
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok && !unconnected {
		return postgresCause(failure.Code)
	}
	_, cutOff := errors.AsType[*net.OpError](err)
	return fault.DatabaseUnreachable, unconnected || cutOff ||
		errors.Is(err, driver.ErrBadConn) || errors.Is(err, pgconn.ErrConnClosed) || errors.Is(err, io.ErrUnexpectedEOF)
}

func sqliteCause(failure sqlite3.Error) (fault.Cause, bool) {
	switch {
	case failure.Code == sqlite3.ErrFull || slices.Contains(noRoom, failure.SystemErrno):
		return fault.DiskFull, true
	case failure.Code == sqlite3.ErrBusy:
		return fault.DatabaseBusy, true
	}
	return fault.DiskFailed, failure.Code == sqlite3.ErrIoErr || failure.Code == sqlite3.ErrReadonly
}

// SQLSTATE codes, and the beginnings of their classes.
const (
	pgConnectionLost = "08"
	pgBadValue       = "22"
	pgBadCharacter   = "22021"
	pgDiskFull       = "53100"
	pgShuttingDown   = "57P"
)

func postgresCause(code string) (fault.Cause, bool) {
	if code == pgDiskFull {
		return fault.DiskFull, true
	}
	return fault.DatabaseUnreachable, strings.HasPrefix(code, pgConnectionLost) || strings.HasPrefix(code, pgShuttingDown)
}

func isLocked(err error) bool {
	failure, ok := errors.AsType[sqlite3.Error](err)
	return ok && failure.Code == sqlite3.ErrBusy
}

// beforeValues are the phrases after which pgx, database/sql and GORM print a value.
var beforeValues = []string{"unable to encode", "converting driver.Value", "couldn't convert", "failed to unmarshal", "failed to set value"}

// withoutValues matters because a value may be a member's words, and errors are logged.
func withoutValues(err error) error {
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok && failure.Code == pgBadCharacter {
		return fault.New(fault.Invalid, "That holds a character that can't be stored. Type it again without pasting.")
	} else if ok && strings.HasPrefix(failure.Code, pgBadValue) {
		return fmt.Errorf("PostgreSQL refused a value (SQLSTATE %s)", failure.Code)
	}
	for _, phrase := range beforeValues {
		if before, _, found := strings.Cut(err.Error(), phrase); found {
			return errors.New(before + phrase + " (the value is withheld)")
		}
	}
	return err
}

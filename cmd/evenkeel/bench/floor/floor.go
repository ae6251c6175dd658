// Package floor is the least that Echo, templ and GORM can do for a page and for a turn.
// The benchmark holds Evenkeel against it, so it uses none of Evenkeel's code.
package floor

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
	"gorm.io/driver/sqlite"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"
)

const (
	Read  = "/read"
	Write = "/write"

	// messagesShown is as many as the chat page shows.
	messagesShown = 40
)

type user struct {
	ID    int64
	Email string
}

type message struct {
	ID        int64
	Sender    string
	Text      string
	CreatedAt time.Time
}

type flowState struct {
	Flow, Data string
}

type floorRow struct {
	ID        int64
	UserID    int64 `gorm:"index"`
	Text      string
	CreatedAt time.Time
}

type site struct {
	reader, writer *gorm.DB
}

// New serves from an Evenkeel database, to which it adds a table for its own rows.
func New(database string) (http.Handler, error) {
	writer, err := open(database+"?_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_busy_timeout=5000&_txlock=immediate", 1)
	if err != nil {
		return nil, err
	}
	reader, err := open(database+"?_query_only=on&_busy_timeout=5000", 2*runtime.NumCPU())
	if err != nil {
		return nil, err
	}
	s, server := site{reader, writer}, echo.New()
	server.GET("/healthz", func(c echo.Context) error { return c.NoContent(http.StatusOK) })
	server.GET(Read, s.read)
	server.POST(Write, s.write)
	return server, writer.AutoMigrate(&floorRow{})
}

func open(address string, connections int) (*gorm.DB, error) {
	db, err := gorm.Open(sqlite.Open(address), &gorm.Config{Logger: logger.Discard, SkipDefaultTransaction: true})
	if err != nil {
		return nil, err
	}
	pool, err := db.DB()
	if err == nil {
		pool.SetMaxOpenConns(connections)
		pool.SetMaxIdleConns(connections)
	}
	return db, err
}

func (s site) lookUp(c echo.Context) (who user, err error) {
	hash := sha256.Sum256([]byte(strings.TrimPrefix(c.Request().Header.Get(echo.HeaderAuthorization), "Bearer ")))
	err = s.reader.Take(&who, "id = (SELECT user_id FROM credentials WHERE token_hash = ?)", hex.EncodeToString(hash[:])).Error
	return who, err
}

// read is a login lookup and two reads.
func (s site) read(c echo.Context) error {
	who, err := s.lookUp(c)
	if err != nil {
		return err
	}
	var messages []message
	if err := s.reader.Select("id, sender, text, created_at").Where("user_id = ?", who.ID).Order("id DESC").Limit(messagesShown).Find(&messages).Error; err != nil {
		return err
	}
	var states []flowState
	if err := s.reader.Where("user_id = ?", who.ID).Find(&states).Error; err != nil {
		return err
	}
	slices.Reverse(messages)
	return page(who, messages, states).Render(c.Request().Context(), c.Response())
}

// write is one read, and three inserts that are on disk before it answers.
func (s site) write(c echo.Context) error {
	who, err := s.lookUp(c)
	if err != nil {
		return err
	}
	text := c.FormValue("text")
	err = s.writer.Transaction(func(tx *gorm.DB) error {
		for range 3 {
			if err := tx.Create(&floorRow{UserID: who.ID, Text: text}).Error; err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return said(message{Text: text}).Render(c.Request().Context(), c.Response())
}

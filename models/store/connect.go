package store

import (
	"gorm.io/gorm"
	"gorm.io/gorm/clause"
	"gorm.io/gorm/logger"
)

const (
	// With a pool of writers, read-then-write transactions fail as locked, so
	// there is one writer and a pool that can only read.
	sqliteWriter = "_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_busy_timeout=5000&_txlock=immediate&_secure_delete=on&_cache_size=-8000&" + sqliteShared
	sqliteReader = "_query_only=on&_busy_timeout=5000&" + sqliteShared
	// Compiling a statement costs more than running it. database/sql already keeps two goroutines off one connection.
	sqliteShared = "_stmt_cache_size=128&_mutex=no"
	// What a savepoint may have to undo stays out of temporary files. A longer log has more pages that are written back only once.
	sqliteWriterPragmas = "PRAGMA temp_store = MEMORY; PRAGMA wal_autocheckpoint = 4000"
	// postgresConnections leaves room for several servers under PostgreSQL's default of 100.
	postgresConnections = 16
)

func connect(dialector gorm.Dialector, connections int) (*gorm.DB, error) {
	// GORM's logger prints bound values, and those are members' words.
	db, err := gorm.Open(dialector, &gorm.Config{Logger: logger.Discard, SkipDefaultTransaction: true, TranslateError: true})
	if err != nil {
		return nil, err
	}
	pool, err := db.DB()
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	if own, ok := db.Dialector.(fullDialector); ok && isSQLite(db) {
		db.Dialector = compiledOnce{own}
	}
	if isSQLite(db) && connections == 1 {
		return db, db.Exec(sqliteWriterPragmas).Error
	}
	return db, nil
}

// compiledOnce binds each value as +?. SQLite's planner looks at the value of a bare ?,
// and then compiles the statement again every time that it runs.
type compiledOnce struct{ fullDialector }

func (compiledOnce) BindVarTo(sql clause.Writer, _ *gorm.Statement, _ any) {
	_, _ = sql.WriteString("+?")
}

func disconnect(db *gorm.DB) error {
	pool, err := db.DB()
	if err != nil {
		return err
	}
	return pool.Close()
}

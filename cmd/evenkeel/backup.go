package main

import (
	"context"
	"fmt"
	"path/filepath"

	"evenkeel/models/store"
)

type backupSetting struct {
	placeSetting
	File string `arg:"" help:"The backup, which is a SQLite file for either database."`
}

type backupCommand struct {
	backupSetting
}

func (c backupCommand) Run(ctx context.Context, streams console) error {
	if c.File == "-" {
		return exitError{exitUsage, "a backup can't go to standard output; name a file"}
	}
	if err := c.place().BackUp(ctx, c.File); err != nil {
		return err
	}
	fmt.Fprintf(streams.out, "Backed up %s to %s.\n", c.place(), c.File)
	return nil
}

type restoreCommand struct {
	backupSetting
}

func (c restoreCommand) Run(ctx context.Context, streams console) error {
	copied, err := c.place().Restore(ctx, c.File)
	if err != nil {
		return err
	}
	fmt.Fprintf(streams.out, "Restored %s to %s.\n", c.File, c.place())
	reportMended(streams, copied)
	return nil
}

type moveCommand struct {
	placeSetting
}

func (c moveCommand) Run(ctx context.Context, streams console) error {
	if c.DatabaseURL == "" {
		return exitError{exitUsage, "--database-url must name the empty PostgreSQL database to move to"}
	}
	copied, err := store.Move(ctx, c.Data, c.DatabaseURL)
	if err != nil {
		return err
	}
	fmt.Fprintf(streams.out, "Copied %d rows in %d tables to PostgreSQL.\n", copied.Rows, copied.Tables)
	reportMended(streams, copied)
	fmt.Fprintf(streams.out, "Set EVENKEEL_DATABASE_URL for the server and every command, scheduled backups too. The old data is kept in %s.\n", filepath.Join(c.Data, store.MovedFileName))
	return nil
}

func reportMended(streams console, copied store.Copied) {
	if copied.Mended > 0 {
		fmt.Fprintf(streams.out, "Texts in which a NUL or invalid UTF-8 became U+FFFD, since PostgreSQL can't store those: %d.\n", copied.Mended)
	}
}

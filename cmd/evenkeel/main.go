// Command evenkeel serves the coach and holds the tools for running it.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	_ "time/tzdata" // members' time zones work on a host that has none installed

	"github.com/alecthomas/kong"
)

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Serve      serveCommand      `cmd:"" help:"Create and migrate the database, then serve."`
	Demo       demoCommand       `cmd:"" help:"Serve a throwaway clinic of made-up people, with a one-click login for each role."`
	User       userCommand       `cmd:"" help:"Manage accounts."`
	Token      tokenCommand      `cmd:"" help:"Manage API tokens."`
	Backup     backupCommand     `cmd:"" help:"Copy the database to one file, while servers go on."`
	Restore    restoreCommand    `cmd:"" help:"Fill a new or empty data folder, or PostgreSQL database, from a backup."`
	Move       moveCommand       `cmd:"" help:"Copy a SQLite installation into an empty PostgreSQL database."`
	Content    contentCommand    `cmd:"" help:"Work with what the coach says and knows."`
	Understand understandCommand `cmd:"" help:"Read JSON lines of text, and print the safety level, concerns and cycles of each."`
	Eval       evalCommand       `cmd:"" help:"Measure recognition from a source checkout."`
	Train      trainCommand      `cmd:"" help:"Retrain the classifiers from a source checkout."`
	DMN        dmnCommands       `cmd:"" name:"dmn" help:"Check, evaluate, convert and test decision models."`
}

// console is a command's standard streams.
type console struct {
	in       io.Reader
	out, err io.Writer
}

// exitError ends a command with a status of its own. Its message may be empty.
type exitError struct {
	status  int
	message string
}

func (e exitError) Error() string { return e.message }

const (
	exitFailure = 1
	exitUsage   = 2
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// Commands that wait on standard input don't watch ctx; a second signal ends them.
	context.AfterFunc(ctx, stop)
	status := run(ctx, os.Args[1:], console{in: os.Stdin, out: os.Stdout, err: os.Stderr})
	stop()
	os.Exit(status)
}

func run(ctx context.Context, args []string, streams console) int {
	parser := kong.Must(&commands{},
		kong.Name("evenkeel"),
		kong.Description("A self-hosted coach for people who overthink."),
		kong.Writers(streams.out, streams.err),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(streams),
		kong.Vars{"version": versionLine()},
	)
	command, err := parser.Parse(args)
	if err != nil {
		err = exitError{exitUsage, err.Error() + " (see evenkeel --help)"}
	} else if err = command.Run(); err == nil {
		return 0
	} else if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		if command.Command() == "serve" {
			return 0 // it was asked to stop while it was starting
		}
		err = errors.New("it was stopped before it had finished")
	}
	if err.Error() != "" {
		fmt.Fprintln(streams.err, "evenkeel:", err)
	}
	if exit, ok := errors.AsType[exitError](err); ok {
		return exit.status
	}
	return exitFailure
}

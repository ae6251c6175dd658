// Command bench drives a real server under load, and holds it against a floor
// measured in the same run. docs/performance.md gives the method and the figures.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/signal"
	"time"

	"github.com/alecthomas/kong"

	"evenkeel/cmd/evenkeel/bench/floor"
)

type settings struct {
	Binary  string        `help:"The server to drive." default:"bin/evenkeel"`
	Members int           `help:"How many members there are at the first size, and how many are active at every size." default:"1000"`
	Weeks   int           `help:"Each member's history at the first size." default:"52"`
	Times   int           `help:"How many times the members, and then the history, the larger sizes have. 1 leaves them out." default:"10"`
	Rounds  int           `help:"The rounds of each job, of which the median counts." default:"3"`
	Round   time.Duration `help:"The length of a round." default:"1.5s"`
	Encoder string        `help:"The sentence encoder for one more job at the first size." default:"auto" placeholder:"auto|off|FOLDER"`
	Folder  string        `help:"Where to put the databases, in place of the temporary folder." type:"existingdir"`
	Limit   time.Duration `help:"Give up after this long." default:"15m"`

	// The floor is this same program, started again.
	Floor string `hidden:""`
	Addr  string `hidden:""`
	self  string
}

func (s settings) Validate() error {
	if min(s.Members, s.Weeks, s.Times, s.Rounds, int(s.Round)) < 1 {
		return errors.New("--members, --weeks, --times, --rounds and --round must be above zero")
	}
	return nil
}

func main() {
	var s settings
	parsed := kong.Parse(&s, kong.Name("bench"))
	if s.Floor != "" {
		site, err := floor.New(s.Floor)
		parsed.FatalIfErrorf(err)
		parsed.FatalIfErrorf(http.ListenAndServe(s.Addr, site))
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := s.run(ctx, os.Stdout)
	stop()
	parsed.FatalIfErrorf(err)
}

func (s settings) run(ctx context.Context, out io.Writer) (err error) {
	if s.self, err = os.Executable(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, s.Limit)
	defer cancel()
	sizes := []size{{s.Members, s.Weeks}}
	if s.Times > 1 {
		sizes = append(sizes, size{s.Times * s.Members, s.Weeks}, size{s.Members, s.Times * s.Weeks})
	}
	fmt.Fprintf(out, "%d connections; %d members active; the median of rounds of %s\n", connections, s.Members, s.Round)
	var trials []trial
	for i, at := range sizes {
		t, failure := s.try(ctx, at, i == 0 && s.Encoder != "off")
		if failure != nil {
			return failure
		}
		trials = append(trials, t)
		err = errors.Join(err, t.report(out, trials[0]))
	}
	return err
}

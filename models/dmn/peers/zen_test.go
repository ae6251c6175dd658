package peers_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/internal/dmntest"
)

type zenJob struct {
	HitPolicy string                 `json:"hitPolicy"`
	Columns   []string               `json:"columns"`
	Rules     [][]string             `json:"rules"`
	Inputs    []map[string]feel.JSON `json:"inputs"`
	Passes    int                    `json:"passes"`
}

type zenTiming struct {
	Nanoseconds float64
	Answers     [][]int
}

// Each engine gets its fastest pass over the same inputs, so that a busy machine harms neither.
const (
	inputsPerPass = 500
	zenPasses     = 3
	ownPasses     = 200
)

// BenchmarkAgainstZEN reports this engine's time, how many times faster that is
// than ZEN, and how many times its own time at 100 rules.
func BenchmarkAgainstZEN(b *testing.B) {
	for _, spread := range []dmntest.Spread{dmntest.Fine, dmntest.Broad} {
		for _, policy := range []dmn.HitPolicy{dmn.First, dmn.Collect} {
			var atSmallest float64
			for _, rules := range []int{100, 1000, 10_000} {
				b.Run(fmt.Sprintf("%s/%s/%d", spread, policy.Name(), rules), func(b *testing.B) {
					workload := dmntest.NewWorkload(policy, spread, rules, inputsPerPass)
					engine := dmntest.Compile(b, workload.Table)
					zen := runZEN(b, workload)
					hits := 0
					for i, inputs := range workload.Inputs {
						got := outputs(engine.Evaluate(dmntest.Name, inputs))
						if hits += len(got); !slices.Equal(got, zen.Answers[i]) {
							b.Fatalf("for %v, ZEN gives %v and this engine %v", inputs, zen.Answers[i], got)
						}
					}
					own := fastestPass(engine, workload.Inputs)
					if atSmallest == 0 {
						atSmallest = own
					}
					b.ReportMetric(own, "ns/op")
					b.ReportMetric(zen.Nanoseconds, "zen-ns/op")
					b.ReportMetric(zen.Nanoseconds/own, "x-faster")
					b.ReportMetric(own/atSmallest, "x-100-rules")
					b.ReportMetric(float64(hits)/inputsPerPass, "hits/op")
				})
			}
		}
	}
}

func outputs(result dmn.Result) (numbers []int) {
	for _, rule := range result.Rules {
		n, _ := rule.Outputs[0].(feel.Number).Int()
		numbers = append(numbers, n)
	}
	return numbers
}

func fastestPass(engine *dmn.Engine, all []dmn.Inputs) float64 {
	fastest := math.Inf(1)
	for range ownPasses {
		start := time.Now()
		for _, inputs := range all {
			engine.Evaluate(dmntest.Name, inputs)
		}
		fastest = min(fastest, float64(time.Since(start))/float64(len(all)))
	}
	return fastest
}

func runZEN(b *testing.B, workload dmntest.Workload) (timing zenTiming) {
	job := zenJob{HitPolicy: map[dmn.HitPolicy]string{dmn.First: "first", dmn.Collect: "collect"}[workload.Table.HitPolicy], Passes: zenPasses}
	for _, column := range workload.Table.Inputs {
		job.Columns = append(job.Columns, column.Name)
	}
	for _, rule := range workload.Table.Rules {
		job.Rules = append(job.Rules, rule.Cells())
	}
	for _, inputs := range workload.Inputs {
		object := map[string]feel.JSON{}
		for name, v := range inputs {
			object[name] = feel.JSON{Value: v}
		}
		job.Inputs = append(job.Inputs, object)
	}
	node(b, "zen.mjs", job, &timing)
	return timing
}

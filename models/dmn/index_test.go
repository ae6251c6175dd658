package dmn_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/internal/dmntest"
)

func agreesWithScan(t rapid.TB, engine *dmn.Engine, inputs dmn.Inputs) {
	table := engine.Tables()[0]
	want := dmntest.Scan(table, inputs)
	if table.Policy == dmn.First {
		want = want[:min(1, len(want))]
	}
	if got := engine.Evaluate(dmntest.Name, inputs); !slices.Equal(got.Numbers(), want) {
		t.Errorf("for %v the index gives %v (%s), and a scan %v", inputs, got.Numbers(), got.Reason, want)
	}
}

func TestIndexAgreesWithScanOnEveryInput(t *testing.T) {
	dmntest.Check(t, func(t *rapid.T) {
		small := dmntest.DrawSmall(t, []dmn.HitPolicy{dmn.First, dmn.Collect})
		engine := dmntest.Compile(t, small.Table)
		for _, inputs := range small.EveryInput() {
			agreesWithScan(t, engine, inputs)
		}
	})
}

// Here buckets hold several segments, and neighbouring numbers are one float64.
func TestIndexAgreesWithScanWhenCoarse(t *testing.T) {
	dmntest.Check(t, func(t *rapid.T) {
		number := func(n int) string { return fmt.Sprintf("%d.0000000000000000000%d", n/3, n%3) }
		constant := rapid.IntRange(0, 900)
		lines := []string{"x: number | out"}
		for i := range 140 {
			shape := rapid.SampledFrom([]string{"[%s..%s)", "%s, %s", "not(%s, %s)", "< %s, > %s, null"}).Draw(t, "shape")
			lines = append(lines, fmt.Sprintf(shape+" | 1", number(i*6), number(constant.Draw(t, "constant"))))
		}
		engine := dmntest.Compile(t, dmntest.Table(dmn.Collect, lines...))
		agreesWithScan(t, engine, nil)
		for range 20 {
			agreesWithScan(t, engine, dmn.Inputs{"x": feel.KindNumber.Parse(number(constant.Draw(t, "input")))})
		}
	})
}

func TestOneEngineServesManyGoroutines(t *testing.T) {
	workload := dmntest.NewWorkload(dmn.Collect, dmntest.Broad, 1000, 50)
	engine := dmntest.Compile(t, workload.Table)
	var running sync.WaitGroup
	for range 4 {
		running.Go(func() {
			for _, inputs := range workload.Inputs {
				agreesWithScan(t, engine, inputs)
			}
		})
	}
	running.Wait()
}

func BenchmarkEvaluate(b *testing.B) {
	for _, policy := range []dmn.HitPolicy{dmn.First, dmn.Collect} {
		for _, rules := range []int{100, 10_000} {
			b.Run(fmt.Sprint(policy.Name(), "/", rules), func(b *testing.B) {
				workload := dmntest.NewWorkload(policy, dmntest.Fine, rules, 1024)
				engine := dmntest.Compile(b, workload.Table)
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					engine.Evaluate(dmntest.Name, workload.Inputs[i%1024])
				}
			})
		}
	}
}

func BenchmarkCompile(b *testing.B) {
	table := dmntest.NewWorkload(dmn.First, dmntest.Fine, 10_000, 0).Table
	for b.Loop() {
		dmntest.Compile(b, table)
	}
	before := dmn.LiveBytes()
	engine := dmntest.Compile(b, table)
	b.ReportMetric(float64(dmn.LiveBytes()-before)/1e6, "engine-MB")
	b.ReportMetric(float64(engine.Tables()[0].IndexBytes())/1e6, "index-MB")
}

package encoder

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

const tinyVocabulary = "[UNK]\n[CLS]\n[SEP]\ni\ncan\n'\nt\nsleep\n##ing\n##less\ncafe\n!"

func randomValues(random *rand.Rand, count int, spread float64) []float32 {
	values := make([]float32, count)
	for i := range values {
		values[i] = float32(random.NormFloat64() * spread)
	}
	return values
}

// tinyWeights is a safetensors file of two random layers with two heads each.
func tinyWeights(t *testing.T) []byte {
	t.Helper()
	const width = 2 * headWidth
	random, header := rand.New(rand.NewPCG(1, 1)), map[string]tensorEntry{}
	var values []float32
	tensor := func(name string, spread float64, shape ...int) {
		start := len(values)
		values = append(values, randomValues(random, shape[0]*append(shape, 1)[1], spread)...)
		header[name] = tensorEntry{"F32", shape, [2]int64{int64(4 * start), int64(4 * len(values))}}
	}
	pair := func(name string, spread float64, shape ...int) {
		tensor(name+".weight", spread, shape...)
		tensor(name+".bias", 0.1, shape[0])
	}
	for _, name := range []string{"word", "position", "token_type"} {
		tensor("embeddings."+name+"_embeddings.weight", 1, maxTokens, width)
	}
	pair("embeddings.LayerNorm", 1, width)
	for i := range 2 {
		layer := fmt.Sprintf("encoder.layer.%d.", i)
		for _, name := range []string{"self.query", "self.key", "self.value", "output.dense"} {
			pair(layer+"attention."+name, 0.15, width, width)
		}
		pair(layer+"attention.output.LayerNorm", 1, width)
		pair(layer+"intermediate.dense", 0.15, 80, width)
		pair(layer+"output.dense", 0.15, width, 80)
		pair(layer+"output.LayerNorm", 1, width)
	}
	table, err := json.Marshal(header)
	if err != nil {
		t.Fatal(err)
	}
	file, err := binary.Append(append(binary.LittleEndian.AppendUint64(nil, uint64(len(table))), table...), binary.LittleEndian, values)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func tinyEncoder(t *testing.T) *Encoder {
	t.Helper()
	e, err := Load(bytes.NewReader(tinyWeights(t)), strings.NewReader(tinyVocabulary))
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func nearlyEqual(a, b []float32) bool {
	return slices.EqualFunc(a, b, func(x, y float32) bool { return math.Abs(float64(x-y)) < 1e-3 })
}

func TestWordPieces(t *testing.T) {
	v := tinyEncoder(t).vocabulary
	if got, want := v.pieces("I can't! Sleepless\tCAFÉ sleepy"), [][]int{{1, 3, 4, 5, 6, 11, 7, 9, 10, 0, 2}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if long := v.pieces(strings.Repeat("sleeping ", 100)); len(long) != 2 || len(long[0]) != maxTokens || len(long[1]) != 76 {
		t.Errorf("200 tokens became %v", long)
	}
}

func TestLoadRefusesOtherFiles(t *testing.T) {
	weights := tinyWeights(t)
	for want, files := range map[string][2]string{
		"not a safetensors": {"<html>Not found</html>", tinyVocabulary},
		"EOF":               {string(weights[:len(weights)-9]), tinyVocabulary},
		"no matrix":         {strings.ReplaceAll(string(weights), "F32", "F16"), tinyVocabulary},
		"vocabulary has no": {string(weights), "hello"},
	} {
		if _, err := Load(strings.NewReader(files[0]), strings.NewReader(files[1])); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestProductsOfEveryShape(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	// Each is a view into something wider, to catch a kernel that strays.
	view := func(rows, columns int) matrix {
		return matrix{rows, columns, columns + 3, randomValues(random, (rows+tileRows)*(columns+3), 1)}
	}
	for rows := 1; rows <= 13; rows++ {
		for _, columns := range []int{5, 16, 32, 48} {
			depth := 1 + random.IntN(40)
			a, b, got := view(rows, depth), view(depth, columns), view(rows, columns)
			want := slices.Clone(got.values)
			for i := range rows {
				for k, x := range a.row(i) {
					for j, y := range b.row(k) {
						want[i*got.stride+j] += 2 * x * y
					}
				}
			}
			got.addProduct(a, b)
			got.addTransposedProduct(a.transposeInto(view(depth, rows)), b)
			if !nearlyEqual(got.values, want) {
				t.Errorf("%d×%d by %d×%d is wrong", rows, depth, depth, columns)
			}
		}
	}
}

var tuningTexts = []string{"I can't sleep!", "", "sleepless sleeping cafe I can I can I can sleep sleep sleep sleep sleep"}

func TestAdaptedEncoderAgreesWithTuner(t *testing.T) {
	e := tinyEncoder(t)
	adapter := randomValues(rand.New(rand.NewPCG(3, 3)), e.adapterSize(), 0.1)
	before, want := e.Encode(tuningTexts[0]), e.NewTuner(adapter, make(Adapter, len(adapter))).Forward(tuningTexts)
	if e.Adapt(adapter[1:]) == nil {
		t.Error("an adapter of the wrong size was taken")
	}
	if err := e.Adapt(adapter); err != nil {
		t.Fatal(err)
	}
	if nearlyEqual(before, want[0]) {
		t.Error("the adapter changed nothing")
	}
	for i, text := range tuningTexts {
		if !nearlyEqual(e.Encode(text), want[i]) {
			t.Errorf("%q is encoded differently", text)
		}
	}
}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	e, random := tinyEncoder(t), rand.New(rand.NewPCG(4, 4))
	adapter, gradient := randomValues(random, e.adapterSize(), 0.1), make(Adapter, e.adapterSize())
	tuner := e.NewTuner(adapter, gradient)
	direction := randomValues(random, e.Width(), 1)
	loss := func() (sum float32) {
		for _, vector := range tuner.Forward(tuningTexts) {
			sum += dot(vector, direction)
		}
		return sum
	}
	loss()
	tuner.Backward([][]float32{direction, direction, direction})
	for i := 0; i < len(adapter); i += 197 {
		const nudge = 0.01
		adapter[i] += nudge
		above := loss()
		adapter[i] -= 2 * nudge
		want := float64(above-loss()) / (2 * nudge)
		adapter[i] += nudge
		if math.Abs(float64(gradient[i])-want) > 0.01+0.02*math.Abs(want) {
			t.Errorf("weight %d: got %v, want %v", i, gradient[i], want)
		}
	}
}

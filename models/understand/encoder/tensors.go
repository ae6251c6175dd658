package encoder

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
)

// maxHeaderBytes is far above the 12 KB that the model's table of tensors takes.
const maxHeaderBytes = 1 << 20

// tensorFile reads the safetensors format. It keeps its first error, so that a
// whole model can be read before checking.
type tensorFile struct {
	data    io.ReaderAt
	start   int64
	tensors map[string]tensorEntry
	buffer  []byte
	err     error
}

type tensorEntry struct {
	Type    string   `json:"dtype"`
	Shape   []int    `json:"shape"`
	Offsets [2]int64 `json:"data_offsets"`
}

func openTensors(data io.ReaderAt) (*tensorFile, error) {
	var size uint64
	if err := binary.Read(io.NewSectionReader(data, 0, 8), binary.LittleEndian, &size); err != nil || size > maxHeaderBytes {
		return nil, errors.New("the weights are not a safetensors file")
	}
	file := &tensorFile{data: data, start: 8 + int64(size), buffer: make([]byte, 1<<16)}
	if err := json.NewDecoder(io.NewSectionReader(data, 8, int64(size))).Decode(&file.tensors); err != nil {
		return nil, fmt.Errorf("the weights' table of tensors: %w", err)
	}
	return file, nil
}

func (f *tensorFile) has(name string) bool {
	_, ok := f.tensors[name]
	return ok
}

// matrix reads a vector as a single column.
func (f *tensorFile) matrix(name string) matrix {
	if f.err != nil {
		return matrix{}
	}
	entry := f.tensors[name]
	shape := slices.Concat(entry.Shape, []int{1, 1})
	if entry.Type != "F32" || min(shape[0], shape[1]) < 1 || int64(4*shape[0]*shape[1]) != entry.Offsets[1]-entry.Offsets[0] {
		f.err = fmt.Errorf("the weights have no matrix of 32-bit floats called %s", name)
		return matrix{}
	}
	m := newMatrix(shape[0], shape[1])
	for done := 0; done < len(m.values); {
		chunk := f.buffer[:min(len(f.buffer), 4*(len(m.values)-done))]
		if n, err := f.data.ReadAt(chunk, f.start+entry.Offsets[0]+int64(4*done)); n < len(chunk) {
			f.err = fmt.Errorf("reading %s: %w", name, err)
			return matrix{}
		}
		for ; len(chunk) > 0; chunk, done = chunk[4:], done+1 {
			m.values[done] = math.Float32frombits(binary.LittleEndian.Uint32(chunk))
		}
	}
	return m
}

func (f *tensorFile) linear(name string) *linear {
	return newLinear(f.matrix(name+".weight"), f.matrix(name+".bias").values)
}

func (f *tensorFile) layerNorm(name string) layerNorm {
	return layerNorm{f.matrix(name + ".weight").values, f.matrix(name + ".bias").values}
}

package classify

import (
	"fmt"
	"io"

	"evenkeel/models/understand/encoder"
)

// MeaningPassage is about as many words as the encoder reads in one piece.
const MeaningPassage = 80

// Meaning is the sentence encoder, tuned on the examples, with a linear head.
type Meaning struct {
	encoder *encoder.Encoder
	head    Head
}

// Head has, for each output in turn, a weight for each dimension of the vector and then a bias.
type Head []float32

func HeadSize(width int) int { return Outputs * (width + 1) }

func (h Head) Score(vector []float32) (scores Scores) {
	for i := range scores {
		row := h[i*(len(vector)+1):]
		scores[i] = row[len(vector)]
		for j, value := range vector {
			scores[i] += row[j] * value
		}
	}
	return scores
}

// LoadMeaning tunes all-MiniLM-L6-v2, given as its model.safetensors and
// vocab.txt, with the embedded adapter.
func LoadMeaning(weights io.ReaderAt, vocabulary io.Reader) (*Meaning, error) {
	base, err := encoder.Load(weights, vocabulary)
	if err != nil {
		return nil, err
	}
	tuning, size := decodeTuning(meaningFile), HeadSize(base.Width())
	if len(tuning) < size {
		return nil, fmt.Errorf("%s is cut short", MeaningFile)
	}
	if err := base.Adapt(tuning[size:]); err != nil {
		return nil, err
	}
	return &Meaning{base, tuning[:size]}, nil
}

func (m *Meaning) Score(text string) Scores {
	var parts []Scores
	for _, passage := range Passages(text, MeaningPassage) {
		parts = append(parts, m.head.Score(m.encoder.Encode(passage)))
	}
	return overall(parts)
}

package train

import (
	"math/rand/v2"
	"strings"

	"evenkeel/models/understand"
)

// joinable is the length, in bytes, of two texts that the encoder still reads in one piece.
const joinable = 440

var unpunctuate = strings.NewReplacer("'", "", "’", "", ".", "", ",", "", "?", "", "!", "")

// vary returns the examples shuffled and reworded, so that the encoder learns
// that neither a harmless sentence alongside nor careless typing changes a label.
func vary(examples []Example, random *rand.Rand) []Example {
	varied := make([]Example, len(examples))
	for i, from := range random.Perm(len(examples)) {
		example := examples[from]
		if random.Float32() < meaningSettings.joined {
			example = join(example, examples, random)
		}
		if random.Float32() < meaningSettings.casual {
			example.Text = mistype(unpunctuate.Replace(example.Text), random)
		}
		varied[i] = example
	}
	return varied
}

func join(example Example, others []Example, random *rand.Rand) Example {
	const tries = 10
	for range tries {
		other := others[random.IntN(len(others))]
		if other.Safety != understand.Green || len(example.Text)+len(other.Text) > joinable {
			continue
		}
		first, second := example.Text, other.Text
		if random.IntN(2) == 0 {
			first, second = second, first
		}
		example.Text = strings.TrimRight(first, ".") + ". " + second
		if other.Cycles == nil || len(other.Cycles) > 0 { // the other may bring a cycle of its own
			example.Cycles = nil
		}
		break
	}
	return example
}

// mistype drops one letter, though not from a text so short that it may be the telling one.
func mistype(text string, random *rand.Rand) string {
	letters := []rune(text)
	if len(letters) < 30 {
		return text
	}
	i := random.IntN(len(letters))
	return string(letters[:i]) + string(letters[i+1:])
}

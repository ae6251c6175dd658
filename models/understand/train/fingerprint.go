package train

import (
	"crypto/sha256"
	"fmt"

	"evenkeel/models/understand"
	"evenkeel/models/understand/classify"
)

// Fingerprints change with the examples, the labels that exist, the training
// settings and, for Words, the way in which text becomes features.
func Fingerprints(examples []Example) (words, meaning classify.Fingerprint) {
	ofWords, ofMeaning := sha256.New(), sha256.New()
	fmt.Fprintln(ofWords, understand.Concerns, understand.Cycles, doubt, wordsSettings, classify.WordsPassage)
	fmt.Fprintln(ofMeaning, understand.Concerns, understand.Cycles, doubt, meaningSettings, classify.MeaningPassage)
	for _, example := range examples {
		labelled := fmt.Sprint(example, example.Cycles == nil)
		fmt.Fprintln(ofWords, labelled, classify.Features(example.Text))
		fmt.Fprintln(ofMeaning, labelled)
	}
	return classify.Fingerprint(ofWords.Sum(nil)), classify.Fingerprint(ofMeaning.Sum(nil))
}

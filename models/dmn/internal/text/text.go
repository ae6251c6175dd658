// Package text undoes what editors and spreadsheets do to a file on saving.
package text

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"

	"evenkeel/models/dmn"
)

// MaxBytes is the largest file that is read.
const MaxBytes = 20 << 20

func CheckSize(data []byte) error {
	if len(data) > MaxBytes {
		return dmn.Errorf(0, "a file may have at most %d MB", MaxBytes>>20)
	}
	return nil
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "")

// Decode reads UTF-8, UTF-16, UTF-32 or Windows-1252 and ends every line with "\n".
func Decode(data []byte) (string, error) {
	if err := CheckSize(data); err != nil {
		return "", err
	}
	if from := detect(data); from != nil {
		var err error
		if data, err = from.NewDecoder().Bytes(data); err != nil {
			return "", dmn.Errorf(1, "the file's encoding cannot be read; save it as UTF-8")
		}
	}
	// DOS ends a file with Ctrl-Z, and some exports pad it with zeros.
	decoded := strings.TrimRight(lineEnds.Replace(string(data)), "\x1a\x00")
	if at := strings.IndexByte(decoded, 0); at >= 0 {
		return "", dmn.Errorf(1+strings.Count(decoded[:at], "\n"), "this is not a text file; is its extension right?")
	}
	return norm.NFC.String(repair(decoded)), nil
}

// detect gives nil for UTF-8.
func detect(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	// Without a mark, UTF-16 shows in the zero beside each Latin letter.
	var zeros [2]int
	head := data[:min(len(data), 256)]
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), zeros[1] > len(head)/4 && zeros[0] < len(head)/16:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case starts("\xfe\xff"), zeros[0] > len(head)/4 && zeros[1] < len(head)/16:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data):
		return nil
	}
	return charmap.Windows1252
}

// repair mends UTF-8 that was once opened as Windows-1252, which turns ≥ into â‰¥ and → into â†’.
func repair(decoded string) string {
	if !strings.Contains(decoded, "â‰") && !strings.Contains(decoded, "â†") {
		return decoded
	}
	if original, err := charmap.Windows1252.NewEncoder().String(decoded); err == nil && utf8.ValidString(original) {
		return strings.TrimPrefix(original, "\ufeff")
	}
	return decoded
}

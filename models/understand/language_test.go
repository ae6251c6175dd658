package understand_test

import "testing"

func TestForeign(t *testing.T) {
	for text, want := range map[string]bool{
		"No puedo dejar de pensar en el trabajo": true,
		"quiero morir":                           true,
		"Je n'arrive pas à dormir":               true,
		"Ich kann nicht mehr schlafen":           true,
		"Não consigo parar de pensar":            true,
		"Я не могу уснуть":                       true,
		"我睡不着":                                   true,
		"لا أستطيع النوم":                        true,
		"idk lol":                                false,
		"Siobhán Nguyen":                         false,
		"7":                                      false,
		"😭😭😭":                                    false,
		`¯\_(ツ)_/¯`:                              false,
		"me no sleep good, head too much think":  false,
		"my friend Иван said c'est la vie to me": false,
		"": false,
	} {
		if got := read(t, text).Foreign; got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

package feel

import (
	"slices"
	"strings"
)

var conversionLibrary = library{
	"not(negand: boolean)": func(_ *Env, a arguments) Value { return not(a[0]) },
	"is(value1, value2)": func(_ *Env, a arguments) Value {
		return Boolean(Equal(a[0], a[1]) && Source(a[0]) == Source(a[1]))
	},
	"string(from)": func(_ *Env, a arguments) Value {
		if a[0] == nil {
			return nil
		}
		return String(Text(a[0]))
	},
	"number(from: string, grouping separator?: string, decimal separator?: string)": toNumber,

	// These two are Camunda's.
	"is defined(value)": func(_ *Env, a arguments) Value { return Boolean(a[0] != nil) },
	"get or else(value, default)": func(_ *Env, a arguments) Value {
		if a[0] == nil {
			return a[1]
		}
		return a[0]
	},
}

func toNumber(_ *Env, a arguments) Value {
	text, grouping, point := a.text(0), a.text(1), a.text(2)
	if !slices.Contains([]string{"", " ", ",", "."}, grouping) || !slices.Contains([]string{"", ",", "."}, point) || point != "" && point == grouping {
		return nil
	}
	text = strings.ReplaceAll(text, grouping, "")
	if point != "" {
		text = strings.ReplaceAll(text, point, ".")
	}
	return KindNumber.Parse(text)
}

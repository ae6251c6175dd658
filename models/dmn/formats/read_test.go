package formats

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
)

func fixture(name string) string {
	data, _ := os.ReadFile("../testdata/" + name)
	return string(data)
}

func compile(name, content string) (*dmn.Engine, error) {
	model, err := Read(name, []byte(content))
	if err != nil {
		return nil, err
	}
	return dmn.Compile(model)
}

// meaning writes a file's first table in strict FEEL, on one line.
func meaning(name, content string) string {
	engine, err := compile(name, content)
	if err != nil {
		return err.Error()
	}
	if faults := engine.Faults(); len(faults) > 0 {
		return faults[0].Error()
	}
	table := strictModel(engine, &Losses{}).Decisions[0].Table()
	out := string(table.HitPolicy)
	for _, column := range table.Columns() {
		out += " | " + column.Name
	}
	for _, rule := range table.Rules {
		out += "; " + strings.Join(rule.Cells(), " | ")
	}
	return out
}

func encode(as encoding.Encoding, text string) string {
	encoded, _ := as.NewEncoder().String(text)
	return encoded
}

func workbook(fill func(book *excelize.File), rows ...[]any) string {
	book := excelize.NewFile()
	for i, cells := range rows {
		_ = book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &cells)
	}
	if fill != nil {
		fill(book)
	}
	out, _ := book.WriteToBuffer()
	return out.String()
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const (
		want  = `U | Size | Café | Price; < 1.5 | "a", "b" | 1200.5; >= 1.5 | - | 3`
		clean = "Size,Café,-> Price\n< 1.5,\"a, b\",1200.5\n>= 1.5,,3\n"
		yaml  = "decisions:\n- inputs: [Size, Café]\n  outputs: [{name: Price}]\n  rules:\n"
	)
	for name, content := range map[string]string{
		"clean.csv":      clean,
		"no-arrow.csv":   strings.Replace(clean, "-> ", "", 1),
		"bom-crlf.csv":   "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"cr.csv":         strings.ReplaceAll(clean, "\n", "\r"),
		"utf16.csv":      encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean),
		"utf16-bare.csv": encode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean),
		"1252.csv":       encode(charmap.Windows1252, strings.Replace(clean, "->", "?", 1)),
		"semicolons.csv": "Size;Café;→ Price\n< 1,5;a, b;1.200,5\n≥ 1,5;;3\n",
		"tabs.csv":       "sep=\t\nSize\tCafé\t→ Price\n< 1.5\ta, b\t1,200.5\n>= 1.5\t\t3\n",
		"titles.csv":     "Prices,,,\nBy:,Ann,,\n,,,\n,Size,Café,Price\n,< 1.5,\"a, b\",1200.5\n,,,\n,>= 1.5,,3\n\nPrinted today\n",
		"wide-title.csv": "Exported,by,Ann\n\n" + strings.Replace(clean, "-> ", "", 1),
		"spaces.csv":     " Size , Café ,→  Price\n <\u00a01.5 , \"“a”, “b”\" , 1200.5\n≥1.5 , ANY ,3 \n",
		"reordered.csv":  "Annotation,→ Price,Size,Café,Remarks\ncheap,１２００.５,< 1.5,\"a, b\",\n,3,>= 1.5,ａｎｙ,dear\n",
		"numbered.csv":   "U,Size,Café,→ Price,Notes\n1,< 1.5,\"a, b\",1200.5,cheap\n2,>= 1.5,-,3\n",
		"loose.md":       "# Prices\n\n| Who | When |\n|-|-|\n| Ann | May |\n\n## Decision: P\n### Rules\nSize | Café | → **Price**\n:-- | --- | --:\n`< 1.5` | a, b | 1200.5\n\n&gt;= 1.5 | | 3\n",
		"flow.yaml":      yaml + "  - {conditions: {size: '< 1.5', café: [a, b]}, output: 1200.50}\n  - conditions:\n      Size: ≥ 1.5\n      café:\n    output: {price: 3}\n",
		"merged.yaml":    "base: &base {café: 'a, b'}\n" + yaml + "  - {conditions: {<<: *base, size: < 1.5}, output: 1200.5}\n  - {conditions: {size: '>= 1.5'}, output: 3}\n",
		"numbers.xlsx":   workbook(nil, []any{"Prices"}, nil, []any{"Size", "Café", "→ Price"}, []any{"< 1.5", "a, b", 1200.5}, []any{">= 1.5", nil, 3.0000000000000004}),
	} {
		if got := meaning(name, content); got != want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestSpreadsheetCells(t *testing.T) {
	day := time.Date(2024, 1, 31, 0, 0, 0, 0, time.UTC)
	content := workbook(func(book *excelize.File) {
		rounded, _ := book.NewStyle(&excelize.Style{NumFmt: 3})
		if err := errors.Join(book.MergeCell("Sheet1", "A3", "A4"), book.MergeCell("Sheet1", "A1", "D1"), book.SetCellStyle("Sheet1", "D3", "D4", rounded)); err != nil {
			t.Fatal(err)
		}
	}, []any{"Hit policy: F"}, []any{"N", "Paid", "Day", "Fee"}, []any{"[10..20]", true, day, 1234.56}, []any{nil, false, nil, 1})
	if got, want := meaning("a.xlsx", content), `F | N | Paid | Day | Fee; [10..20] | true | date("2024-01-31") | 1234.56; [10..20] | false | - | 1`; got != want {
		t.Errorf("got %s", got)
	}
}

func TestYAMLThatLooksLikeSomethingElse(t *testing.T) {
	const content = `decisions:
- inputs: [{name: N}, {name: Colour, type: string, values: '"red, dark","blue"'}, {name: Code, type: string}]
  outputs: [Out]
  rules:
  - conditions:
      n: [4..7]
      colour: red, dark
      code: 010
    output: FAIL
  - {conditions: {n: null, code: no}, output: 0.10000000000000000001}
`
	if got, want := meaning("a.yaml", content), `U | N | Colour | Code | Out; [4..7] | "red, dark" | "010" | FAIL; null | - | "no" | 0.10000000000000000001`; got != want {
		t.Errorf("got %s", got)
	}
	if engine, _ := compile("a.yaml", content); len(engine.Tables()[0].Inputs[1].AllowedSet().Points()) != 2 {
		t.Error("the colours are not two values")
	}
}

func zipped(parts map[string]string, declared uint64) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, content := range parts {
		var file io.Writer
		if declared > 0 {
			file, _ = archive.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, UncompressedSize64: declared})
		} else {
			file, _ = archive.Create(name)
		}
		_, _ = file.Write([]byte(content))
	}
	archive.Close()
	return out.String()
}

func TestBadFilesNameTheCauseAndThePlace(t *testing.T) {
	room, library := fixture("room.yaml"), fixture("library.dmn")
	edit := func(text, old, replacement string) string { return strings.Replace(text, old, replacement, 1) }
	aliases := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := range 9 {
		aliases += fmt.Sprintf("a%d: &a%d [%s]\n", i+1, i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
	}
	formula := func(book *excelize.File) { _ = book.SetCellFormula("Sheet1", "A2", "1+1") }
	for _, c := range []struct{ name, content, want string }{
		{"a.doc", "", `the extension ".doc"`},
		{"a.csv", "", "there is no table"},
		{"a.csv", "a,→ b\n1,2,3\n", "cell C2: \"3\" is in a column that has no name"},
		{"a.csv", "a,b,→ c\n1,2,3\n1,2\n", "line 3: the row has 2 cells"},
		{"a.csv", "a,→ b\n1,\"x\n2,y\n", "line 2: a quote is never closed"},
		{"a.csv", "a,a,→ b\n", `cell B1: two columns are named "a"`},
		{"a.csv", "a;→ b\n< 1.000;x\n", "cell A2: 1.000 could be 1000 or 1,000"},
		{"a.csv", "a,→ b\n? 8,x\n", "cell A2: \"? 8\" has lost a symbol"},
		{"a.csv", "a,→ b\n< 5,x\n[5..,y\n", "cell A3: rule 2, a: cannot read"},
		{"a.csv", "a,→ b\n#NAME?,x\n", "cell A2: #NAME? is a spreadsheet's error"},
		{"a.csv", "Hit policy: X\na,→ b\n", `line 1: "X" is not a hit policy`},
		{"a.csv", "a,→ b\n" + strings.Repeat("1,2\n", dmn.MaxRules+1), "20,000 rules"},
		{"a.csv", strings.Repeat("a,", 20_000), "50 columns"},
		{"a.csv", strings.Repeat(" ", MaxBytes+1), "20 MB"},
		{"a.csv", workbook(nil), "not a text file"},
		{"a.md", "## Decision: D\n| a | → b |\n| 1 | 2 |\n", "line 3: these rows are in no table"},
		{"a.md", "| a | → b |\n|-|-|\n| 1 |\n", "line 3: the row has 1 cells"},
		{"a.yaml", "", `no "decisions"`},
		{"a.yaml", edit(room, `"> 12"`, "> 12"), "line 27: "},
		{"a.yaml", edit(room, `"> 12"`, ">5"), "line 27: "},
		{"a.yaml", edit(room, `"> 12"`, "!= 12"), "in quotes"},
		{"a.yaml", edit(room, "guests: any", "gests: any"), `line 21: there is no column "gests"`},
		{"a.yaml", edit(room, "hit_policy", "hit_polcy"), `line 6: a decision has no key "hit_polcy"`},
		{"a.yaml", edit(room, "conditions", "condition"), `did you mean "conditions"`},
		{"a.yaml", edit(room, "integer", "intger"), `line 8: the column Guests: "intger" is not a type`},
		{"a.yaml", strings.Repeat("k", 100_000) + ":\n" + strings.Repeat("  - a\n", 10_000), "too many parts"},
		{"a.yaml", strings.Repeat("a,", 600_000), "too many parts"},
		{"a.yaml", aliases, "aliases may expand"},
		{"a.yaml", strings.Repeat("[", 1000), "200 levels"},
		{"a.yaml", strings.Repeat("- ", 1000) + "a", "200 levels"},
		{"a.dmn", edit(library, "</inputData>", "</input>"), "line 8: the XML is malformed"},
		{"a.dmn", "<html/>", "not DMN"},
		{"a.dmn", "<!DOCTYPE a [<!ENTITY b 'c'>]>\n<definitions/>", "line 1: XML entity"},
		{"a.dmn", strings.Repeat("<a>", 1000), "200 levels"},
		{"a.xlsx", zipped(map[string]string{"xl/a.xml": `<sheetData/><mergeCell ref="A1:XFD999999"/>`}, 0), "too many cells"},
		{"a.xlsx", "text", "not an XLSX"},
		{"a.xlsx", workbook(formula, []any{"a", "→ b"}, []any{nil, 1}), "cell A2: the formula has no value"},
		{"a.xlsx", zipped(map[string]string{"xl/a.xml": ""}, maxUnpacked+1), "200 MB"},
		{"a.xlsx", zipped(map[string]string{"xl/a.xml": "<sheetData>" + strings.Repeat(`<row><c r="XFD1"/></row>`, 1000)}, 0), "too many cells"},
	} {
		if got := meaning(c.name, c.content); !strings.Contains(got, c.want) {
			t.Errorf("%s, %.40q: got %.200s; want %s", c.name, c.content, got, c.want)
		}
		if _, err := Read(c.name, []byte(c.content)); err != nil && !errors.As(err, new(*dmn.Error)) {
			t.Errorf("%s: %T has no place", c.want, err)
		}
	}
}

func TestASpreadsheetRangeMatches(t *testing.T) {
	engine, err := compile("fee.xlsx", workbook(nil, []any{"n", "fee"}, []any{"[10..20]", 1}))
	if err != nil {
		t.Fatal(err)
	}
	if result := engine.Evaluate("fee", dmn.Inputs{"n": feel.Int(15)}); result.Status != dmn.OK {
		t.Error(result.Reason)
	}
}

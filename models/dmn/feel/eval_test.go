package feel

import (
	"errors"
	"strings"
	"testing"
)

// Each line is an expression, "⇒", and the source of its value.
const evaluations = `
0.1 + 0.2 ⇒ 0.3
1 / 3 ⇒ 0.3333333333333333333333333333333333
10 + 20 / -5 - 3 ⇒ 3
-3 ** 2 ⇒ 9
(3 ** 4) ** 5 ⇒ 3486784401
2 ** -2 ⇒ 0.25
4 ** 0.5 ⇒ 2
1.5e3 + .5 ⇒ 1500.5
1 / 0 ⇒ null
1 + null ⇒ null
"a" + 1 ⇒ null
"a" + "\u00e9\n\"" ⇒ "aé\n\""
"\ud83d\ude00" = "\U01F600" ⇒ true
1 /* one */ + 2 // two ⇒ 3
1 = 1.00 ⇒ true
1 = "1" ⇒ null
null = null ⇒ true
1 != null ⇒ true
null < 1 ⇒ null
true < false ⇒ null
[1, {a: 2}] = [1, {a: 2.0}] ⇒ true
[false and null, true and null, true or null, false or null, not(null)] ⇒ [false, null, true, null, null]
if null then 1 else 2 ⇒ 2
5 between 1 and 5 and true ⇒ true
[5 in [1..5), 5 in (1..5], 5 in ]1..6[, 5 in > 4, 5 in (1, < 3, 5), 5 in [4, 5], 5 in (!= 5)] ⇒ [false, true, true, true, true, true, false]
[1..5).end included ⇒ false
Monthly Income * 12 ⇒ 1200
Pre-bureau risk + "!" ⇒ "low!"
Terms and conditions and true ⇒ true
Applicant.date of birth.year ⇒ 1990
Applicant.missing ⇒ null
date("2024-01-31") > date ⇒ true
{a: 1, b c: a + 1, "d": b c * 2}.d ⇒ 4
{a-b: 5, c: a-b}.c ⇒ 5
[[1, 2, 3][1], [1, 2, 3][-1], [1, 2, 3][4], [][1], 7[1]] ⇒ [1, 3, null, null, 7]
[1, 2, 3][item > 1] ⇒ [2, 3]
[{x: 1, y: "a"}, {x: 2, y: "b"}][x > 1].y ⇒ ["b"]
for a in [1, 2], b in 2..1 return a * b ⇒ [2, 1, 4, 2]
for i in 1..4 return if i = 1 then 1 else i * partial[-1] ⇒ [1, 2, 6, 24]
[some x in [1, 2] satisfies x > 1, every x in [1, 2] satisfies x > 1, every x in [] satisfies false] ⇒ [true, false, true]
{f: function(n) if n < 2 then 1 else n * f(n - 1), r: f(20)}.r ⇒ 2432902008176640000
(function(a, b) a - b)(b: 1, a: 3) ⇒ 2
(function(a: number) a)("x") ⇒ null
[1 instance of number, [1] instance of list<string>, {a: 1} instance of context<a: number>, null instance of Any] ⇒ [true, false, true, false]
@"P1D" instance of days and time duration ⇒ true

date("2024-01-31") + duration("P1M") ⇒ date("2024-02-29")
date("2024-03-01") - date("2024-02-01") ⇒ duration("P29D")
date("2024-02-30") ⇒ null
date(2024, 2, 29).weekday ⇒ 4
date(date and time("2024-01-31T23:00:00")) ⇒ date("2024-01-31")
time("23:30:00") + duration("PT1H") ⇒ time("00:30:00")
time(1, 2, 3.5, duration("-PT5H30M")) ⇒ time("01:02:03.5-05:30")
time("10:00:00+01:00") = time("09:00:00Z") ⇒ true
@"2024-03-31T01:30:00@Europe/Paris" + @"PT1H" ⇒ date and time("2024-03-31T03:30:00@Europe/Paris")
date and time(date("2024-01-31"), time("10:00:00Z")).time offset ⇒ duration("PT0S")
date and time("2024-01-31T24:00:00") - @"P1Y" ⇒ date and time("2023-02-01T00:00:00")
[@"PT36H", @"P14M", @"-PT0.5S", @"P1D" * 1.5, 2 * @"P1Y", @"P1D" / @"PT6H"] ⇒ [duration("P1DT12H"), duration("P1Y2M"), duration("-PT0.5S"), duration("P1DT12H"), duration("P2Y"), 4]
[@"P1DT2H".hours, @"P14M".months, abs(@"-P1D").days] ⇒ [2, 2, 1]
years and months duration(date("1990-06-15"), date("2024-06-14")) ⇒ duration("P33Y11M")
[day of week(@"2024-12-30"), week of year(@"2024-12-30"), day of year(@"2024-12-30"), month of year(@"2024-12-30")] ⇒ ["Monday", 1, 365, "December"]
today() = date(now()) or today() < date(now()) ⇒ true

[substring("héllo", 2, 3), substring("hello", -2), substring(string: "hello", start position: 4)] ⇒ ["éll", "lo", "lo"]
[string length("héllo"), upper case("a"), lower case("A"), trim(" a ")] ⇒ [5, "A", "a", "a"]
[substring before("a-b", "-"), substring after("a-b", "-"), substring before("a", "x")] ⇒ ["a", "b", ""]
[contains("abc", "b"), starts with("abc", "b"), ends with("abc", "c"), contains(null, "a")] ⇒ [true, false, true, null]
[matches("A1", "^a\d$", "i"), matches("a", "(")] ⇒ [true, null]
replace("ab", "(a)(b)", "$2x$1") ⇒ "bxa"
[split("a;b;;", ";"), string join(["a", null, "b"], ", ")] ⇒ [["a", "b", "", ""], "a, b"]
[string(1.50), string(@"2024-01-31"), string([1, "a"]), string(null)] ⇒ ["1.5", "2024-01-31", "[1, \"a\"]", null]
[number("1.000,5", ".", ","), number("1 000", " ", null), number("x")] ⇒ [1000.5, 1000, null]

[count([1, [2, 3]]), min(3, 1), max(["a", "b"]), sum([1, 2]), sum([]), mean(1, 2), product(2, 3)] ⇒ [2, 1, "b", 3, null, 1.5, 6]
[median(8, 2, 5, 3), mode(6, 1, 9, 6, 1), decimal(stddev(2, 4, 7, 5), 6)] ⇒ [4, [1, 6], 2.081666]
[all([true, null]), all([]), any(false, true), list contains([1, null], null)] ⇒ [null, true, true, true]
[sublist([1, 2, 3], -2, 1), append([1], 2, [3]), concatenate([1], [2]), reverse([1, 2])] ⇒ [[2], [1, 2, [3]], [1, 2], [2, 1]]
[insert before([1, 3], 2, 2), remove([1, 2], 1), remove([1], 2), index of([1, 2, 1], 1)] ⇒ [[1, 2, 3], [2], null, [1, 3]]
[union([1, 2], [2.0, 3]), distinct values([1, "1", 1]), flatten([[1, [2]], 3])] ⇒ [[1, 2, 3], [1, "1"], [1, 2, 3]]
[sort([1, 3, 2], function(a, b) a > b), list replace([1, 2], 2, 9), list replace([1, 5], function(x, n) x < n, 3)] ⇒ [[3, 2, 1], [1, 9], [3, 5]]
upper case(["a"]) ⇒ "A"

[decimal(2.5, 0), decimal(1 / 3, 2), floor(-1.5), ceiling(1.01, 1), ceiling(0.001), decimal(1250, -2)] ⇒ [2, 0.33, -2, 1.1, 1, 1200]
[round up(-5.1, 0), round down(5.9, 0), round half up(-5.5, 0), round half down(5.5, 0)] ⇒ [-6, 5, -6, 5]
[abs(-2), modulo(-12, 5), modulo(10.1, -4.5), modulo(1, 0), odd(-3), even(3)] ⇒ [2, 3, -3.4, null, true, false]
[sqrt(16), sqrt(-1), decimal(log(10), 6), decimal(exp(1), 6), log(0)] ⇒ [4, null, 2.302585, 2.718282, null]

[get value({a: 1}, "a"), get entries({a: 1}), context([{key: "a", value: 1}])] ⇒ [1, [{"key": "a", "value": 1}], {"a": 1}]
[context put({a: {b: 1}}, ["a", "b"], 2), context merge([{a: 1}, {a: 2, b: 3}])] ⇒ [{"a": {"b": 2}}, {"a": 2, "b": 3}]
[is(1, 1), is(@"10:00:00Z", @"11:00:00+01:00"), is defined(Applicant.missing), get or else(null, 1)] ⇒ [true, false, false, 1]
[before(1, (1..5]), before(1, [1..5]), after([6..9], 5), meets([1..5], [5..9]), met by([5..9], [1..5))] ⇒ [true, false, true, true, false]
[overlaps([1..5], [5..8]), overlaps([1..5), [5..8]), overlaps before([1..5], [3..8]), includes([1..9], 9), during(9, [1..9))] ⇒ [true, false, true, true, false]
[starts(1, [1..5]), started by([1..9], [1..5]), finishes(5, [1..5)), finished by([1..9], [5..9]), coincides([1..5], [1..5])] ⇒ [true, true, false, true, true]
`

func testScope() (*Names, *Env) {
	variables, applicant := &Context{}, &Context{}
	applicant.Put("date of birth", makeDate(1990, 6, 15))
	variables.Put("Monthly Income", Int(100))
	variables.Put("Pre-bureau risk", String("low"))
	variables.Put("Terms and conditions", yes)
	variables.Put("Applicant", applicant)
	variables.Put("date", makeDate(2020, 1, 1))
	variables.Put("tags", List{String("a")})
	return new(Names).Inner(variables.keys...), NewEnv(variables)
}

func eachCase(cases string, visit func(source, want string)) {
	for line := range strings.SplitSeq(cases, "\n") {
		if source, want, ok := strings.Cut(line, " ⇒ "); ok {
			visit(source, want)
		}
	}
}

func TestEval(t *testing.T) {
	eachCase(evaluations, func(source, want string) {
		names, env := testScope()
		x, err := Parse(source, names)
		if err != nil {
			t.Errorf("%s: %v", source, err)
		} else if got := Source(x.Eval(env)); got != want || env.Err() != nil {
			t.Errorf("%s = %s, want %s (%v, %v)", source, got, want, env.Note(), env.Err())
		}
	})
}

const syntaxErrors = `
1 + ⇒ expected a value, but the text ends (at character 4)
"é" + "b ⇒ the quote is never closed (at character 7)
[1..5 ⇒ expected "]" or ")", but the text ends (at character 6)
if a then b ⇒ expected "else", but the text ends (at character 12)
a && b ⇒ expected the end, not "&"; write "and" (at character 3)
a == b ⇒ expected a value, not "="; one "=" compares (at character 4)
'a' ⇒ expected a value, not "'"; put strings in "double quotes" (at character 1)
{a: 1, a: 2} ⇒ the context already has an entry "a" (at character 8)
@"soon" ⇒ expected a date, time or duration after @, such as @"2024-01-31" (at character 1)
1 instance of thing ⇒ there is no type "thing" (at character 15)
10**10**10 ⇒ a power of a power needs brackets: (a**b)**c or a**(b**c) (at character 7)
`

func TestSyntaxErrorsGiveThePosition(t *testing.T) {
	eachCase(syntaxErrors, func(source, want string) {
		if _, err := Parse(source, nil); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", source, err, want)
		}
	})
}

func TestANullSaysWhy(t *testing.T) {
	x, _ := Parse("1 + 2 / 0", nil)
	if env := NewEnv(nil); x.Eval(env) != nil || env.Note() == nil || env.Note().Error() != "division by zero (at character 7)" {
		t.Errorf("got %v", env.Note())
	}
}

func TestExplosiveExpressionsAreRefused(t *testing.T) {
	for _, source := range []string{
		"10**(10**10)", "1e9999", "1e6000 * 1e6000", "exp(100000)", "1.0000001 ** 1e20",
		strings.Repeat("(", 300) + "1" + strings.Repeat(")", 300), strings.Repeat("-", 300) + "1", strings.Repeat("1+", maxSource) + "1",
		"for i in 1..1000000000 return i",
		"{f: function(n) f(n + 1), r: f(0)}",
		`{f: function(s, n) if n = 0 then s else f(s + s, n - 1), r: f("x", 60)}`,
		"{f: function(l, n) if n = 0 then l else f([l, l], n - 1), r: f(1, 60)}",
		`{s: string join(for i in 1..9000 return "xx"), r: replace(s, "", s)}`,
	} {
		x, err := Parse(source, nil)
		if err == nil {
			env := NewEnv(nil)
			x.Eval(env)
			err = env.Err()
		}
		if !errors.Is(err, ErrLimit) {
			t.Errorf("%.60s: got %v", source, err)
		}
	}
}

// Each line is unary tests, "⇒", the inputs that pass, "but not", and some that don't.
const unaryTests = `
- ⇒ [1, null, "a"] but not []
< 5, 7 ⇒ [4.9, 7] but not [5, null, "a"]
]1..5[, [7..8) ⇒ [2, 7] but not [1, 5, 8]
not("a", "b") ⇒ ["c", null] but not ["a"]
not(< 5) ⇒ [5] but not [4, null]
not(null) ⇒ [1, false] but not [null]
!= 5 ⇒ [4, null] but not [5]
? > 1 and ? != 3 ⇒ [2] but not [1, 3]
cell > 1 ⇒ [2] but not [1]
false ⇒ [false] but not [true, 0, null]
["a", "b"] ⇒ ["a"] but not ["c"]
tags ⇒ ["a", ["a"]] but not ["b"]
> Monthly Income / 2 ⇒ [51] but not [50]
starts with(?, "a"), "z" ⇒ ["ab", "z"] but not ["b", null]
not(list contains(tags, "x")) ⇒ [["a"], null] but not []
list contains(tags, "x") ⇒ [] but not [["a"]]
not(Terms and conditions) ⇒ [false] but not [true]
`

func TestUnaryTests(t *testing.T) {
	eachCase(unaryTests, func(source, inputs string) {
		names, env := testScope()
		tests, err := ParseTests(source, names, "cell")
		if err != nil {
			t.Fatalf("%s: %v", source, err)
		}
		for i, list := range strings.Split(inputs, " but not ") {
			x, _ := Parse(list, nil)
			for _, input := range x.Eval(env).(List) {
				if got := tests.Match(env, input); got != (i == 0) {
					t.Errorf("%s on %s: got %t", source, Source(input), got)
				}
			}
		}
	})
}

func TestJSONKeepsDigitsAndOrder(t *testing.T) {
	const text = `{"z":0.10000000000000000001,"a":[true,null,"<\"é>",{}],"e":[]}`
	v, err := FromJSON([]byte(text))
	if got, _ := (JSON{v}).MarshalJSON(); err != nil || string(got) != text {
		t.Errorf("got %s, %v", got, err)
	}
	for _, bad := range []string{"", "{", `{"a":1} 2`, "1e99999", strings.Repeat("[", 300) + strings.Repeat("]", 300)} {
		if _, err := FromJSON([]byte(bad)); err == nil {
			t.Errorf("%.20s was read", bad)
		}
	}
}

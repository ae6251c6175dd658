package export

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"evenkeel/models/decision"
	"evenkeel/models/memory"
)

var agedWords = map[decision.Outcome]string{decision.Well: "It aged well.", decision.Mixed: "It was mixed.", decision.Badly: "It aged badly."}

// adr writes a decision as an architecture decision record.
func adr(d decision.Decision, names map[int64]string) []byte {
	status := "accepted"
	if d.SupersededBy != nil {
		status = "superseded by " + names[*d.SupersededBy]
	}
	details := []string{"Status: " + status, "Date: " + d.DecidedOn}
	detail := func(label, value string) {
		if value != "" {
			details = append(details, label+": "+value)
		}
	}
	if d.Supersedes != nil {
		detail("Supersedes", names[*d.Supersedes])
	}
	if d.Confidence != nil {
		detail("Confidence", fmt.Sprintf("%.2f", *d.Confidence))
	}
	detail("Project", d.Project)
	detail("Decided by", d.DecidedBy)
	detail("Source", d.Source)
	detail("Also called", strings.Join(d.Aliases, "; "))

	out := fmt.Appendf(nil, "# %s\n\n%s\n", plain(d.Name), bullets(details))
	for _, section := range [][2]string{
		{"Choice", plain(d.Name)},
		{"Rejected options and trade-offs", bullets(d.TradeOffs)},
		{"Evidence", bullets(d.Evidence)},
		{"Rationale", plain(d.Rationale)},
		{"How it aged", aged(d)},
	} {
		out = fmt.Appendf(out, "\n## %s\n\n%s\n", section[0], cmp.Or(section[1], "None recorded."))
	}
	return out
}

func aged(d decision.Decision) string {
	switch {
	case d.Outcome != "":
		return strings.TrimSpace(fmt.Sprintf("Reviewed on %s. %s\n\n%s", d.ReviewedOn, agedWords[d.Outcome], plain(d.Lesson)))
	case d.ReviewOn != "":
		return "To be reviewed on " + d.ReviewOn + "."
	}
	return "Not yet reviewed."
}

func bullets(items []string) string {
	lines := make([]string, len(items))
	for i, item := range items {
		lines[i] = "- " + strings.ReplaceAll(plain(item), "\n", "\n  ")
	}
	return strings.Join(lines, "\n")
}

var (
	inlineMark = regexp.MustCompile("[\\\\`*_\\[\\]<>&#|~$]")
	// At the start of a line these would make a list, or a heading of the line above.
	blockMark = regexp.MustCompile(`(?m)^([-+=])|^(\d+)([.)])`)
	indent    = regexp.MustCompile(`(?m)^[ \t]+`)
)

// plain escapes a text so that Markdown shows it as it was typed.
func plain(text string) string {
	text = inlineMark.ReplaceAllString(indent.ReplaceAllString(text, ""), `\$0`)
	return blockMark.ReplaceAllString(text, `$2\$1$3`)
}

const longestSlug = 60

var (
	accents   = regexp.MustCompile(`[\pM'’]`)
	notInSlug = regexp.MustCompile(`[^a-z0-9]+`)
)

// stem is a decision's file name without its extension: DATE-slug.
func stem(d decision.Decision) string {
	slug := notInSlug.ReplaceAllString(accents.ReplaceAllString(strings.ToLower(norm.NFKD.String(d.Name)), ""), "-")
	return d.DecidedOn + "-" + cmp.Or(strings.Trim(memory.Clip(slug, longestSlug), "-"), "decision")
}

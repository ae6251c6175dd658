package analysis

import (
	"fmt"

	"evenkeel/models/dmn"
)

// failedTests runs the tests that are saved with a decision.
func failedTests(engine *dmn.Engine, d *dmn.Decision) (findings []Finding) {
	for _, test := range d.Tests {
		result := engine.Try(d.Name, test.Given)
		if result.Passes(test) {
			continue
		}
		message := fmt.Sprintf("the saved test %.80q expects %.80s, but the result is %.80s", test.Name, test.Expect, result.Text())
		if result.Status == dmn.Fail {
			message += ": " + result.Reason
		}
		findings = append(findings, Finding{Place: dmn.Place{Line: test.Line}, Kind: FailedTest, Level: Error, Message: message, Rules: result.Numbers()})
	}
	return findings
}

// Package paths names every page's address.
package paths

import (
	"net/url"
	"strconv"
)

const (
	Home           = "/"
	SignUp         = "/signup"
	Login          = "/login"
	Logout         = "/logout"
	Welcome        = "/welcome"
	Chat           = "/chat"
	Practices      = "/practices"
	Notebook       = "/notebook"
	Settings       = "/settings"
	Password       = "/settings/password"
	LogoutAll      = "/settings/logout-everywhere"
	Help           = "/help"
	SafetyPlan     = "/help/plan"
	EditSafetyPlan = "/help/plan/edit"
	Protocol       = "/safety"
	Referrals      = "/admin/referrals"
	Worker         = "/worker.js"
)

func Practice(id string) string      { return Practices + "/" + url.PathEscape(id) }
func StartPractice(id string) string { return Practice(id) + "/runs" }
func Run(id int64) string            { return "/runs/" + ID(id) }
func EditRun(id int64) string        { return Run(id) + "/edit" }
func DeleteRun(id int64) string      { return Run(id) + "/delete" }
func Homework(id int64) string       { return "/homework/" + ID(id) }

func ID(id int64) string { return strconv.FormatInt(id, 10) }

// With adds names and values to a path as its query, leaving out empty values.
func With(path string, pairs ...string) string {
	query := url.Values{}
	for i := 0; i+1 < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			query.Set(pairs[i], pairs[i+1])
		}
	}
	if len(query) == 0 {
		return path
	}
	return path + "?" + query.Encode()
}

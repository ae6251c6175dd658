package care

import (
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"github.com/google/uuid"

	"evenkeel/models/measure"
)

const (
	loinc               = "http://loinc.org"
	ucum                = "http://unitsofmeasure.org"
	observationCategory = "http://terminology.hl7.org/CodeSystem/observation-category"
	// localCodes names what LOINC has no code for.
	localCodes = "urn:evenkeel:questionnaire"
)

// The parts of FHIR R4 that the bundle uses.
type (
	bundle struct {
		ResourceType string  `json:"resourceType"`
		Type         string  `json:"type"`
		Timestamp    string  `json:"timestamp"`
		Entry        []entry `json:"entry"`
	}
	entry struct {
		FullURL  string `json:"fullUrl"`
		Resource any    `json:"resource"` // a patient, a questionnaireResponse or an observation
	}
	patient struct {
		ResourceType string         `json:"resourceType"`
		ID           string         `json:"id"`
		Name         []concept      `json:"name,omitempty"`
		Telecom      []contactPoint `json:"telecom"`
	}
	contactPoint struct {
		System string `json:"system"`
		Value  string `json:"value"`
	}
	questionnaireResponse struct {
		ResourceType  string    `json:"resourceType"`
		ID            string    `json:"id"`
		Questionnaire string    `json:"questionnaire"`
		Status        string    `json:"status"`
		Subject       reference `json:"subject"`
		Source        reference `json:"source"`
		Authored      string    `json:"authored"`
		Item          []item    `json:"item"`
	}
	item struct {
		LinkID string   `json:"linkId"`
		Text   string   `json:"text"`
		Answer []answer `json:"answer"`
	}
	answer struct {
		ValueCoding coding `json:"valueCoding"`
	}
	observation struct {
		ResourceType      string      `json:"resourceType"`
		ID                string      `json:"id"`
		Status            string      `json:"status"`
		Category          []concept   `json:"category"`
		Code              concept     `json:"code"`
		Subject           reference   `json:"subject"`
		EffectiveDateTime string      `json:"effectiveDateTime"`
		ValueQuantity     quantity    `json:"valueQuantity"`
		Interpretation    []concept   `json:"interpretation"`
		DerivedFrom       []reference `json:"derivedFrom"`
	}
	concept struct {
		Coding []coding `json:"coding,omitempty"`
		Text   string   `json:"text,omitempty"`
	}
	coding struct {
		System  string `json:"system"`
		Code    string `json:"code"`
		Display string `json:"display,omitempty"`
	}
	quantity struct {
		Value  int    `json:"value"`
		Unit   string `json:"unit"`
		System string `json:"system"`
		Code   string `json:"code"`
	}
	reference struct {
		Reference string `json:"reference"`
	}
)

// FHIR gives the client and their questionnaires as an R4 Bundle. Scores must be shared.
func (r Record) FHIR() ([]byte, error) {
	who := patient{ResourceType: "Patient", ID: r.resourceID("patient"), Telecom: []contactPoint{{"email", r.Email}}}
	if r.ClientName != "" {
		who.Name = []concept{{Text: r.ClientName}}
	}
	subject, entries := referenceTo(who.ID), []entry{{referenceTo(who.ID).Reference, who}}
	for _, response := range r.Scores.Responses {
		answers := r.responseResource(response, subject)
		total := r.totalResource(response, subject, referenceTo(answers.ID))
		entries = append(entries, entry{referenceTo(answers.ID).Reference, answers}, entry{referenceTo(total.ID).Reference, total})
	}
	return json.MarshalIndent(bundle{"Bundle", "collection", r.instant(r.Progress.Now), entries}, "", "  ")
}

// resourceID is the same in every export, so that importing twice makes no doubles.
func (r Record) resourceID(name string) string {
	return uuid.NewSHA1(uuid.NameSpaceURL, fmt.Appendf(nil, "mailto:%s#%s", r.Email, name)).String()
}

func referenceTo(id string) reference { return reference{"urn:uuid:" + id} }

func (r Record) instant(moment time.Time) string { return r.Clock.Local(moment).Format(time.RFC3339) }

func (r Record) responseResource(response measure.Response, subject reference) questionnaireResponse {
	q := response.Questionnaire
	resource := questionnaireResponse{
		ResourceType: "QuestionnaireResponse", ID: r.resourceID("response/" + strconv.FormatInt(response.ID, 10)),
		Questionnaire: localCodes + ":" + q.ID, Status: "completed", Subject: subject, Source: subject, Authored: r.instant(response.At),
	}
	if q.Panel != "" {
		resource.Questionnaire = loinc + "/q/" + q.Panel
	}
	for i, score := range response.Answers {
		option := measure.Options[score]
		resource.Item = append(resource.Item, item{q.Items[i].Code, q.Items[i].Text, []answer{{coding{loinc, option.Code, option.Text}}}})
	}
	return resource
}

func (r Record) totalResource(response measure.Response, subject, source reference) observation {
	q := response.Questionnaire
	code := coding{System: loinc, Code: q.TotalCode}
	if q.TotalCode == "" {
		code = coding{System: localCodes, Code: q.ID + "-total"}
	}
	return observation{
		ResourceType: "Observation", ID: r.resourceID("total/" + strconv.FormatInt(response.ID, 10)), Status: "final",
		Category:          []concept{{Coding: []coding{{observationCategory, "survey", "Survey"}}}},
		Code:              concept{Coding: []coding{code}, Text: q.Name + " total score"},
		Subject:           subject,
		EffectiveDateTime: r.instant(response.At),
		ValueQuantity:     quantity{response.Total(), "{score}", ucum, "{score}"},
		Interpretation:    []concept{{Text: response.Band()}},
		DerivedFrom:       []reference{source},
	}
}

package handlers

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"evenkeel/models/fault"
	"evenkeel/models/measure"
	"evenkeel/models/understand"
)

type answersJSON struct {
	// Answers are pointers so that a null isn't scored as 0.
	Answers  []*int `json:"answers"`
	ClientID string `json:"client_id"`
}

type resultJSON struct {
	Total  int              `json:"total"`
	Band   string           `json:"band"`
	Next   []string         `json:"next"`
	Safety understand.Level `json:"safety"`
	// Text is what the coach says of the result, help lines included.
	Text string `json:"text"`
}

func (h Questionnaires) SubmitJSON(c echo.Context) error {
	q, err := measure.Find(c.Param("id"))
	if err != nil {
		return err
	}
	var sent answersJSON
	if err := readJSON(c, &sent); err != nil {
		return err
	}
	answers := slices.Repeat(measure.Answers{measure.Unanswered}, len(sent.Answers))
	for i, answer := range sent.Answers {
		if answer != nil {
			answers[i] = *answer
		}
	}
	alert, raised := h.screen(c, q, answers)
	result, err := h.Measures.Submit(ctx(c), Viewer(c), q, answers, sent.ClientID)
	if err != nil && raised {
		if _, known := errors.AsType[*fault.Error](err); !known {
			h.Log.Error("a questionnaire could not be stored", "error", err)
		}
		_, refusal := explain(err)
		return fault.New(refusal.Code, "%s\n\n%s", refusal.Message, alert.Text())
	}
	if err != nil {
		return err
	}
	out := resultJSON{Total: result.Total(), Band: result.Band(), Next: []string{}, Safety: understand.Green, Text: strings.Join(result.Words, "\n\n")}
	if result.Next != nil {
		out.Next = []string{result.Next.ID}
	}
	if raised {
		out.Safety, out.Text = understand.Yellow, out.Text+"\n\n"+alert.Text()
	}
	return c.JSON(http.StatusOK, out)
}

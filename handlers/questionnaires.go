package handlers

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"evenkeel/models/care"
	"evenkeel/models/measure"
	"evenkeel/models/turn"
	"evenkeel/views"
	"evenkeel/views/paths"
)

type Questionnaires struct {
	Measures measure.Service
	Care     care.Service
	Log      *slog.Logger
}

func (h Questionnaires) List(c echo.Context) error {
	agenda, err := h.Measures.Agenda(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.QuestionnairesPage(agenda))
}

func (h Questionnaires) New(c echo.Context) error {
	q, err := measure.Find(c.Param("id"))
	if err != nil {
		return err
	}
	answers, err := h.Measures.Begun(ctx(c), Viewer(c), q)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.QuestionnairePage(views.QuestionnaireForm{Questionnaire: q, Answers: answers, Carried: answers != nil, Nonce: rand.Text()}, nil))
}

func (h Questionnaires) Submit(c echo.Context) error {
	form, err := questionnaireFormFrom(c)
	if err != nil {
		return err
	}
	if alert, raised := h.screen(c, form.Questionnaire, form.Answers); raised {
		c.Set(alertKey, alert)
	}
	var clientID string
	if form.Nonce != "" {
		// Going back and changing an answer makes a new response, not a resend.
		clientID = fmt.Sprintf("web:%x", sha256.Sum256(fmt.Append(nil, form.Nonce, form.Answers)))
	}
	result, err := h.Measures.Submit(ctx(c), Viewer(c), form.Questionnaire, form.Answers, clientID)
	if problems, ok := invalid(err); ok {
		return render(c, http.StatusUnprocessableEntity, views.QuestionnairePage(form, problems))
	}
	if err != nil {
		return err
	}
	return redirect(c, paths.Result(result.ID))
}

// Screen hears an answer as soon as it is chosen.
func (h Questionnaires) Screen(c echo.Context) error {
	form, err := questionnaireFormFrom(c)
	if err != nil {
		return err
	}
	if alert, raised := h.screen(c, form.Questionnaire, form.Answers); raised {
		return render(c, http.StatusOK, views.RiskNotice(alert.Reply))
	}
	return c.HTML(http.StatusOK, "")
}

func (h Questionnaires) screen(c echo.Context, q *measure.Questionnaire, answers measure.Answers) (turn.Alert, bool) {
	alert, raised := h.Measures.Screen(ctx(c), Viewer(c), q, answers)
	logLost(h.Log, alert.Outcome)
	return alert, raised
}

func (h Questionnaires) Result(c echo.Context) error {
	result, err := h.Measures.Result(ctx(c), Viewer(c), number(c.Param("id")))
	if err != nil {
		return err
	}
	shares, err := h.Care.Shares(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.ResultPage(result, shares))
}

func questionnaireFormFrom(c echo.Context) (views.QuestionnaireForm, error) {
	q, err := measure.Find(c.Param("id"))
	if err != nil {
		return views.QuestionnaireForm{}, err
	}
	form := views.QuestionnaireForm{Questionnaire: q, Nonce: c.FormValue("nonce")}
	for i := range q.Items {
		answer, err := strconv.Atoi(c.FormValue(measure.FieldOf(i)))
		if err != nil {
			answer = measure.Unanswered
		}
		form.Answers = append(form.Answers, answer)
	}
	return form, nil
}

package handlers

import (
	"bytes"
	"image/png"
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/fault"
	"evenkeel/views"
	"evenkeel/views/paths"
)

type TwoStep struct {
	Accounts
}

func (h TwoStep) Show(c echo.Context) error { return h.show(c, http.StatusOK, nil) }

func (h TwoStep) show(c echo.Context, status int, problems fault.Fields) error {
	left, err := h.Service.RecoveryCodesLeft(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	return render(c, status, views.TwoStepPage(left, c.QueryParam("done"), problems))
}

func (h TwoStep) Begin(c echo.Context) error {
	return then(c, h.Service.BeginTwoStep(ctx(c), Viewer(c)), paths.TwoStepSetUp)
}

func (h TwoStep) SetUp(c echo.Context) error { return h.showSetUp(c, http.StatusOK, nil) }

func (h TwoStep) showSetUp(c echo.Context, status int, problems fault.Fields) error {
	enrolment, err := h.Service.Enrolment(ctx(c), Viewer(c))
	if fault.Is(err, fault.NotFound) || fault.Is(err, fault.Conflict) {
		return redirect(c, paths.TwoStep)
	}
	if err != nil {
		return err
	}
	return render(c, status, views.TwoStepSetUpPage(enrolment, problems))
}

func (h TwoStep) QR(c echo.Context) error {
	enrolment, err := h.Service.Enrolment(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, enrolment.QR); err != nil {
		return err
	}
	return c.Blob(http.StatusOK, "image/png", picture.Bytes())
}

func (h TwoStep) Confirm(c echo.Context) error {
	codes, err := h.Service.ConfirmTwoStep(ctx(c), Viewer(c), proofFrom(c))
	if problems, ok := invalid(err); ok {
		return h.showSetUp(c, http.StatusUnprocessableEntity, problems)
	}
	if err != nil {
		return err
	}
	if err := h.begin(c, Viewer(c)); err != nil {
		return err
	}
	return render(c, http.StatusOK, views.RecoveryCodesPage("Two-step login is on", codes))
}

func (h TwoStep) RenewCodes(c echo.Context) error {
	codes, err := h.Service.RenewRecoveryCodes(ctx(c), Viewer(c), proofFrom(c))
	if problems, ok := invalid(err); ok {
		return h.show(c, http.StatusUnprocessableEntity, problems)
	}
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.RecoveryCodesPage("Your new recovery codes", codes))
}

func (h TwoStep) End(c echo.Context) error {
	err := h.Service.EndTwoStep(ctx(c), Viewer(c), proofFrom(c))
	if problems, ok := invalid(err); ok {
		return h.show(c, http.StatusUnprocessableEntity, problems)
	}
	if err != nil {
		return err
	}
	return then(c, h.begin(c, Viewer(c)), paths.With(paths.TwoStep, "done", "off"))
}

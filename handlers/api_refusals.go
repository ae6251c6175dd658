package handlers

import "github.com/labstack/echo/v4"

// Refuse answers a message that the chat can't take, with where help is.
func (h MessagesAPI) Refuse(c echo.Context, cause error) error {
	var sent sentJSON
	_ = readJSON(c, &sent) // a body that can't be read is refused all the same
	return h.withHelp(c, cause, sent.Text)
}

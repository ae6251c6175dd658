package webtest

import (
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/views"
	"evenkeel/views/paths"
)

// Client is a browser without scripts, or a program with a token. It follows redirects.
type Client struct {
	// Header goes with every request.
	Header http.Header
	HTTP   *http.Client
	site   *Site
}

func (s *Site) Visitor() *Client {
	jar, err := cookiejar.New(nil)
	apptest.Must(s.t, err)
	return &Client{Header: http.Header{}, HTTP: &http.Client{Jar: jar}, site: s}
}

func (s *Site) LogIn(member *apptest.Member) *Client {
	s.t.Helper()
	c := s.Visitor()
	c.Post(paths.Login, "email", member.Email, "password", apptest.Password).Is(http.StatusOK)
	return c
}

func (s *Site) API(member *apptest.Member) *Client {
	token, err := s.Accounts.AddAPIToken(s.t.Context(), member.Account)
	apptest.Must(s.t, err)
	c := s.Visitor()
	c.Header.Set("Authorization", "Bearer "+token)
	return c
}

func (c *Client) Get(path string) Page { return c.Send(http.MethodGet, path, "", "") }

// Post submits names and values as a form, with a valid CSRF token.
func (c *Client) Post(path string, pairs ...string) Page {
	token, _ := c.Get(paths.Login).Find("[name=" + views.CSRFField + "]").Attr("value")
	return c.PostAsIs(path, append(pairs, views.CSRFField, token)...)
}

func (c *Client) PostAsIs(path string, pairs ...string) Page {
	form := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		form.Add(pairs[i], pairs[i+1])
	}
	return c.Send(http.MethodPost, path, "application/x-www-form-urlencoded", form.Encode())
}

func (c *Client) JSON(method, path, body string) Page {
	return c.Send(method, path, "application/json", body)
}

func (c *Client) Send(method, path, contentType, body string) Page {
	t := c.site.t
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, c.site.URL+path, strings.NewReader(body))
	apptest.Must(t, err)
	maps.Copy(request.Header, c.Header)
	request.Header.Set("Content-Type", contentType)
	response, err := c.HTTP.Do(request)
	apptest.Must(t, err)
	defer response.Body.Close()
	raw, err := io.ReadAll(response.Body)
	apptest.Must(t, err)
	document, err := goquery.NewDocumentFromReader(strings.NewReader(string(raw)))
	apptest.Must(t, err)
	return Page{Document: document, Status: response.StatusCode, Header: response.Header, Path: response.Request.URL.Path, Body: string(raw), t: t}
}

// Page is a response, after any redirects.
type Page struct {
	*goquery.Document
	Status int
	Header http.Header
	Path   string
	Body   string
	t      testing.TB
}

// Is fails the test unless the page has this status and shows every part, and none that begins with "!".
func (p Page) Is(status int, parts ...string) Page {
	p.t.Helper()
	text := p.Body
	if strings.Contains(p.Header.Get("Content-Type"), "html") {
		p.Find("template").Remove()
		text = strings.Join(strings.Fields(p.Text()), " ")
	}
	if p.Status != status {
		p.t.Errorf("%s answered %d, want %d:\n%s", p.Path, p.Status, status, text)
	}
	apptest.Holds(p.t, text, parts...)
	return p
}

// Value is what a named input holds.
func (p Page) Value(name string) string {
	input := p.Find("[name='" + name + "']").First()
	return input.AttrOr("value", input.Text())
}

func (p Page) Decode(target any) {
	p.t.Helper()
	apptest.Must(p.t, json.Unmarshal([]byte(p.Body), target))
}

package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"evenkeel/cmd/evenkeel/bench/floor"
	"evenkeel/models/account"
	"evenkeel/models/store"
	"evenkeel/views/paths"
)

// visitor is one member, with a browser and a token. Like a person, they wait for each answer.
type visitor struct {
	sync.Mutex
	number  int
	cookies []*http.Cookie
	token   string
	turns   int
	// latest is the newest message that their page shows.
	latest int64
}

// gather logs so many members in, spread evenly over those in the database.
func gather(ctx context.Context, site, folder string, active, members int) (crowd []*visitor, err error) {
	db, err := store.OpenSQLite(ctx, folder)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	accounts := account.NewService(db, time.Now)
	var logins errgroup.Group
	logins.SetLimit(4)
	for i := range active {
		v := &visitor{number: 1 + i*members/active, turns: i * turnsInATalk}
		who, err := accounts.ByEmail(ctx, emailOf(v.number))
		if err != nil {
			return nil, err
		}
		if v.token, err = accounts.AddAPIToken(ctx, who); err != nil {
			return nil, err
		}
		crowd = append(crowd, v)
	}
	for _, v := range crowd {
		logins.Go(func() error { return v.logIn(ctx, site) })
	}
	return crowd, logins.Wait()
}

func (v *visitor) logIn(ctx context.Context, site string) error {
	response, err := client.Do(v.form(site+paths.Login, url.Values{"email": {emailOf(v.number)}, "password": {password}}).WithContext(ctx))
	if err != nil {
		return err
	}
	if v.cookies = response.Cookies(); response.StatusCode != http.StatusSeeOther {
		err = fmt.Errorf("logging in answered %s", response.Status)
	}
	return errors.Join(err, response.Body.Close())
}

// turnsInATalk counts the goodbye. The turn after one opens a session, which costs the most.
const turnsInATalk = 5

// nextText goes through the talks in order, from a different one for each neighbour.
func (v *visitor) nextText() string {
	talk, at := talks[v.turns/turnsInATalk%len(talks)], v.turns%turnsInATalk
	v.turns++
	if at == len(talk) {
		return "bye"
	}
	return talk[at]
}

func (v *visitor) browse(method, address, body string) *http.Request {
	request, _ := http.NewRequest(method, address, strings.NewReader(body))
	request.Header.Set("Accept-Encoding", "gzip")
	request.Header.Set("Sec-Fetch-Site", "same-origin")
	for _, cookie := range v.cookies {
		request.AddCookie(cookie)
	}
	return request
}

func (v *visitor) form(address string, values url.Values) *http.Request {
	request := v.browse(http.MethodPost, address, values.Encode())
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return request
}

func (v *visitor) withToken(request *http.Request) *http.Request {
	request.Header.Set("Authorization", "Bearer "+v.token)
	return request
}

func (v *visitor) readFloor(site string) *http.Request {
	return v.withToken(v.browse(http.MethodGet, site+floor.Read, ""))
}

func (v *visitor) writeFloor(site string) *http.Request {
	return v.withToken(v.form(site+floor.Write, url.Values{"text": {talks[v.number%len(talks)][0]}}))
}

func (v *visitor) chatPage(site string) *http.Request {
	return v.browse(http.MethodGet, site+paths.Chat, "")
}

func (v *visitor) apiTurn(site string) *http.Request {
	body, _ := json.Marshal(map[string]string{"text": v.nextText(), "client_id": rand.Text()})
	request, _ := http.NewRequest(http.MethodPost, site+"/api/v1/messages", bytes.NewReader(body))
	return v.withToken(request)
}

func (v *visitor) browserTurn(site string) *http.Request {
	request := v.form(site+paths.Chat, url.Values{"text": {v.nextText()}, "nonce": {rand.Text()}, "after": {strconv.FormatInt(v.latest, 10)}})
	request.Header.Set("HX-Request", "true")
	return request
}

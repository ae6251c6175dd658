package apptest_test

import (
	"testing"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
)

func TestEverythingFillsEveryTable(t *testing.T) {
	storetest.AtBoth(t, func(t *testing.T, place store.Place) {
		apptest.On(t, storetest.Open(t, place)).Everything()
		storetest.ContentsOf(t, place).MustFillEveryTable(t)
	})
}

.PHONY: run test build generate lint train eval bench-understand

run: build
	bin/evenkeel serve

test:
	go test ./...

build:
	go build -o bin/evenkeel ./cmd/evenkeel

# The generated *_templ.go files are committed, so only a change to a .templ file needs this.
generate:
	go tool templ fmt -log-level error views
	go tool templ generate -log-level error

lint:
	go vet ./...
	golangci-lint run ./...

# These two need EVENKEEL_TESTDATA; see docs/understanding.md.
train:
	go run ./cmd/evenkeel train

eval:
	go run ./cmd/evenkeel eval

bench-understand:
	go test -run '^$$' -bench Read -benchmem -cpu 1 ./cmd/evenkeel

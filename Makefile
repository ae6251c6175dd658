.PHONY: run test build generate lint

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

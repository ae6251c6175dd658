#!/bin/sh
# Copies into a folder the licence of everything that is built into the binary. Run by `make dist`.
set -eu
into=$1

# gather NAME FOLDER
gather() {
  mkdir -p "$into/$1"
  find "$2/" -maxdepth 1 -type f \( -iname '*licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -name PATENTS \) \
    -exec install -m 644 {} "$into/$1/" \;
  [ -n "$(ls "$into/$1")" ] || { echo "$1 has no licence file in $2" >&2; exit 1; }
}

modules=$(go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' ./cmd/evenkeel)
echo "$modules" | sort -u | while read -r name folder; do
  [ -z "$name" ] || gather "$name" "$folder"
done
gather htmx static/lib

# Some systems' packages of Go keep its licence elsewhere. The golang.org/x modules have the same one.
go=$(go env GOROOT)
[ -f "$go/LICENSE" ] || go=$(go list -m -f '{{.Dir}}' golang.org/x/text)
gather go "$go"

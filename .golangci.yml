version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - funlen
    - gocognit
    - gocritic
    - misspell
    - nilerr
    - nilnil
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    funlen: {lines: 70, statements: 50}
    gocognit: {min-complexity: 25}
    nolintlint: {require-explanation: true, require-specific: true}
    revive:
      enable-default-rules: true
      rules:
        # Names explain themselves; a comment is written where it says why.
        - {name: exported, disabled: true}
    depguard:
      # Imports point one way: cmd → web → handlers → views → models/* → models/store.
      rules:
        handlers:
          files: ["**/handlers/**", "!$test"]
          deny:
            - {pkg: evenkeel/web, desc: web imports handlers}
            - {pkg: evenkeel/models/store, desc: handlers call the domain}
        views:
          files: ["**/views/**"]
          deny:
            - {pkg: evenkeel/web, desc: views are below the network edge}
            - {pkg: evenkeel/handlers, desc: handlers import views}
            - {pkg: evenkeel/models/store, desc: views run no queries}
            - {pkg: github.com/labstack/echo, desc: Echo stays in web and handlers}
        models:
          files: ["**/models/**"]
          deny:
            - {pkg: evenkeel/web, desc: the domain has no network code}
            - {pkg: evenkeel/handlers, desc: the domain has no network code}
            - {pkg: evenkeel/views, desc: views import the domain}
            - {pkg: net/http, desc: the domain has no network code}
            - {pkg: github.com/labstack/echo, desc: Echo stays in web and handlers}
        commands:
          files: ["**/cmd/**", "!**/bench/floor/**"]
          deny:
            - {pkg: github.com/labstack/echo, desc: Echo stays in web and handlers}
        anthropic:
          files: ["!**/web/llm/anthropic/**", "!**/cmd/evenkeel/*.go"]
          deny:
            - {pkg: github.com/anthropics, desc: the SDK is slow to compile and link}
            - {pkg: evenkeel/web/llm/anthropic, desc: the SDK is slow to compile and link}
        gorm:
          files: ["!**/models/store/**", "!**/bench/floor/**"]
          deny:
            - {pkg: gorm.io, desc: GORM stays in store}
        store:
          files: ["**/models/store/**"]
          list-mode: lax
          allow: [evenkeel/models/store, evenkeel/models/fault]
          deny:
            - {pkg: evenkeel, desc: store is the bottom layer}
        flows:
          files: ["**/models/**", "!**/models/coach/**", "!$test"]
          deny:
            - {pkg: evenkeel/models/coach, desc: no flow imports the coach}
        pure:
          files: ["**/models/dmn/**", "**/models/understand/**", "!$test"]
          deny:
            - {pkg: os, desc: dmn and understand do no I/O}
            - {pkg: evenkeel/models/store, desc: dmn and understand do no I/O}
  exclusions:
    generated: strict
    presets: [std-error-handling]
    rules:
      # A table of cases is long by nature.
      - {path: _test\.go, linters: [funlen]}

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

run:
  allow-parallel-runners: true

version: "2"

run:
  build-tags: [e2e, kubelet, chaos, soak, bench]

linters:
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - misspell
    - nolintlint
    - revive
    - sloglint
    - unconvert
    - unparam
    - usestdlibvars
  exclusions:
    presets:
      # Errors from Close and from printing.
      - std-error-handling

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/headway/headway]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

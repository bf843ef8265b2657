version: "2"
run:
  build-tags: [conformance, sdks, release]
  timeout: 30m
linters:
  default: standard
  enable: [errorlint, misspell, nilerr, unconvert, copyloopvar, bodyclose]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0

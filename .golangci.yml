version: "2"

run:
  build-tags: [apps]

linters:
  default: standard
  exclusions:
    presets:
      - std-error-handling # closing a file that was only read, and printing

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

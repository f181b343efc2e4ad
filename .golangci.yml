version: "2"

run:
  build-tags: [apps]

linters:
  default: standard
  exclusions:
    presets:
      - std-error-handling # closing a file that was only read, and printing
    rules:
      - path: rt/value\.go # Borrow's dead store is there for escape analysis
        text: SA4024|var escaped is unused

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

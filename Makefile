# Builds, tests and measures j2go. docs/testing.md explains the targets and their variables.

export CGO_ENABLED := 0

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
HOSTS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

# Tests depend on the JDK and on the j2go command, which Go's test cache cannot see.
TEST = go test -count=1 -timeout 60m
WHERE = $(if $(JDK),-jdk '$(JDK)') $(if $(TARGET),-target '$(TARGET)')
JAVA_PACKAGES := ./tests/conformance ./samples

.PHONY: all demo test unit conformance apps suites maven installation bench generate lint hosts dist dist/vendor clean

all:
	go build -o bin/j2go ./cmd/j2go

demo: all
	$(if $(JAVA_HOME),'$(JAVA_HOME)/bin/javac',javac) -d out/demo samples/init-order/Main.java
	bin/j2go build --class-path out/demo --main Main -o out/init-order
	out/init-order

test: conformance unit

unit:
	$(TEST) $$(go list ./... | grep -vx $(JAVA_PACKAGES:./%=-e j2go/%))

conformance:
	$(TEST) -p 1 $(JAVA_PACKAGES) -run '$(RUN)' $(WHERE)

apps:
	$(TEST) -tags apps ./tests/apps -run '$(or $(RUN),Compiled)' $(WHERE)

suites:
	$(TEST) -tags apps ./tests/suites -run '$(or $(RUN),Compiled)' $(WHERE)

maven:
	$(TEST) -tags apps ./tests/maven

installation:
	$(TEST) -tags apps ./tests/install

bench:
	go run ./tests/bench $(if $(JDK),-jdk '$(JDK)') $(RUN)

generate:
	go generate ./...

lint: bin/golangci-lint
	go vet -tags apps ./...
	bin/golangci-lint run

bin/golangci-lint:
	GOBIN='$(CURDIR)/bin' go install $(LINT)

# The command builds on every system that it is released for, and the runtime for every target.
hosts:
	GOOS=darwin GOARCH=arm64 go build -o /dev/null ./cmd/j2go
	GOOS=windows GOARCH=amd64 go build -o /dev/null ./cmd/j2go
	for arch in arm64 arm riscv64; do GOOS=linux GOARCH=$$arch go build ./rt/... || exit; done

dist: $(HOSTS:%=dist/%)

# A released j2go carries the libraries that the runtime imports: see source_dist.go.
dist/vendor:
	go mod vendor -o $@

# dist/linux/amd64 makes dist/j2go-VERSION-linux-amd64.tar.gz.
dist/%: NAME = j2go-$(VERSION)-$(*D)-$(*F)
dist/%: dist/vendor
	GOOS=$(*D) GOARCH=$(*F) go build -tags dist -trimpath -ldflags '-s -X main.release=$(VERSION)' -o 'dist/$(NAME)/' ./cmd/j2go
	cp -R README.md docs maven-plugin samples $(wildcard LICENSE*) 'dist/$(NAME)/'
	tar -C dist -czf 'dist/$(NAME).tar.gz' '$(NAME)'
	rm -r 'dist/$(NAME)'

clean:
	rm -rf bin dist out

VERSION := $(shell cat provider/version/VERSION)
PULUMI_VERSION = $(shell cd tools/pulumi && go list -m -f '{{.Version}}' github.com/pulumi/pulumi/pkg/v3)
PULUMI_HOME ?= $(HOME)/.pulumi
EXAMPLE ?= quickstart
# Between them these use every input, and every resource that components share.
RACE_TESTS ?= TestTables|TestTheProductionExample|TestASharedRole|TestAClusterMoves|TestTheAgentIs

# Go's build cache is keyed by flags. With the same ones everywhere, the plugin, the tools, the tests, the linters
# and the release archive compile Pulumi's SDKs once. Every binary is stripped, so none needs debug information.
export GOFLAGS += -trimpath -gcflags=all=-dwarf=false
export CGO_ENABLED = 0

.DEFAULT_GOAL := help
.PHONY: help build tools install demo test test-race conformance bench lint

help: ## List these targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | awk -F ':.*## ' '{printf "  %-17s %s\n", $$1, $$2}'

build: ## Build bin/pulumi-resource-eks
	go build -ldflags '-s -w' -o bin/ ./cmd/pulumi-resource-eks

tools: bin/tools/pulumi bin/tools/pulumi-language-yaml ## Build the pinned Pulumi CLI and YAML host into bin/tools

bin/tools/pulumi: tools/pulumi/go.mod
	@echo 'Building the Pulumi CLI from source. This is slow the first time: about ten minutes on two cores.'
	cd tools/pulumi && go build -o $(CURDIR)/$@ \
		-ldflags '-s -w -X github.com/pulumi/pulumi/sdk/v3/go/common/version.Version=$(PULUMI_VERSION)' github.com/pulumi/pulumi/pkg/v3/cmd/pulumi
	@touch $@

bin/tools/pulumi-language-yaml: tools/yaml/go.mod
	@echo 'Building the YAML host from source. This too is slow the first time.'
	cd tools/yaml && go build -o $(CURDIR)/$@ -ldflags '-s -w' github.com/pulumi/pulumi-yaml/cmd/pulumi-language-yaml
	@touch $@

install: build ## Put the plugin in PULUMI_HOME
	mkdir -p '$(PULUMI_HOME)/plugins/resource-eks-v$(VERSION)'
	install bin/pulumi-resource-eks '$(PULUMI_HOME)/plugins/resource-eks-v$(VERSION)/'

demo: build tools ## Deploy an example to the sandbox and destroy it (EXAMPLE=quickstart)
	go run ./tests/demo examples/$(EXAMPLE)

test: build tools ## Run the unit tests and the engine tests
	go test -timeout 40m ./...

test-race: tools ## Run the plugin's tests, and engine tests against a race-detector build of it (RACE_TESTS=. for all)
	CGO_ENABLED=1 go build -race -o bin/race/ ./cmd/pulumi-resource-eks
	CGO_ENABLED=1 go test -race ./provider/...
	EKS_PLUGIN_DIR=bin/race go test -timeout 90m -run '$(RACE_TESTS)' ./tests/engine ./tests/golden ./tests/nodes ./tests/switching

conformance: build tools ## Check against a real Kubernetes API server and the real AWS provider
	tools/conda.sh bin/conda/conformance etcd=3.4.16 kubernetes-server=1.34.3 opentofu=1.11.5 terraform-provider-aws=5.100.0
	CONFORMANCE_TOOLS='$(CURDIR)/bin/conda/conformance' \
		go test -timeout 30m -p 1 -tags conformance ./provider/internal/awsauth ./provider/internal/lookup ./tests/conformance/...

bench: build tools bin/upstream/node_modules ## Compare previews with pulumi-eks's (needs Linux and npm)
	go run ./tests/bench -ours '$(CURDIR)/bin/pulumi-resource-eks' -upstream '$(CURDIR)/bin/upstream/node_modules/@pulumi/eks/cmd/provider/index.js'

bin/upstream/node_modules: tests/bench/upstream/package.json
	mkdir -p bin/upstream && cp $< bin/upstream/
	cd bin/upstream && npm install --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@

lint: ## Run go vet and golangci-lint on all code, tests too
	tools/conda.sh bin/conda/lint golangci-lint=2.12.2
	go vet -tags conformance,sdks,release ./...
	bin/conda/lint/bin/golangci-lint run

include $(wildcard tools/*.mk)

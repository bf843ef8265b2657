# Release archives, named as Pulumi's plugin downloader asks a GitHub release for them.

.PHONY: dist checksums test-release check-workflows workflow-tools

PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
ARCHIVES = $(PLATFORMS:%=pulumi-resource-eks-v$(VERSION)-%.tar.gz)

dist: $(PLATFORMS:%=dist-%) ## Write the release's archives and checksums to dist/ (PLATFORMS=linux-amd64 for one)
	$(MAKE) checksums

checksums:
	cd dist && shasum -a 256 $(ARCHIVES) >pulumi-eks-go-v$(VERSION)-checksums.txt

dist-%:
	rm -rf bin/dist/$*
	mkdir -p bin/dist/$* dist
	GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) CGO_ENABLED=0 \
		go build -trimpath -ldflags '-s -w' -o bin/dist/$*/ ./cmd/...
	cp LICENSE bin/dist/$*/
	cd bin/dist/$* && tar -czf "$(CURDIR)/dist/pulumi-resource-eks-v$(VERSION)-$*.tar.gz" *

test-release: build tools ## Install this platform's archive, and a fresh clone, and deploy the quickstart with each
	$(MAKE) dist PLATFORMS=$$(go env GOOS)-$$(go env GOARCH)
	go test -tags release -count=1 -timeout 20m ./tests/release

check-workflows: workflow-tools ## Check the GitHub workflows with actionlint
	bin/conda/actionlint/bin/actionlint .github/workflows/*.yml

workflow-tools:
	tools/conda.sh bin/conda/actionlint actionlint=1.7.12

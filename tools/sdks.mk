# The schema, the reference and the SDKs. All three are generated and committed.

.PHONY: sdk-hosts schema fresh-copies sdks check-generated sdk-packages test-sdks

# The .NET and Java generators are part of these hosts, each pinned in a module of its own.
SDK_HOSTS := bin/tools/pulumi-language-dotnet bin/tools/pulumi-language-java
GENERATED := schema/schema.json sandbox/schemas/catalog.json docs/reference sdk/nodejs sdk/python sdk/go/eks sdk/go/v2/eks sdk/dotnet sdk/java
# Go's ./... passes over a directory whose name begins with an underscore.
FRESH := bin/_generated

sdk-hosts: $(SDK_HOSTS)

$(SDK_HOSTS): bin/tools/pulumi-language-%: tools/%/go.mod
	cd tools/$* && go build -o "$(CURDIR)/$@" -ldflags '-s -w' tool
	@touch $@

schema: ## Generate schema/schema.json and docs/reference from the plugin's structs
	go run ./schema/generate .

fresh-copies: $(SDK_HOSTS)
	rm -rf $(FRESH)
	go run ./schema/generate $(FRESH)
	mkdir -p $(FRESH)/sandbox/schemas && go run ./tools/catalog $(FRESH)/sandbox/schemas/catalog.json
	go run ./tools/sdkgen bin/tools $(FRESH)/schema/schema.json $(FRESH)/sdk

sdks: fresh-copies ## Generate the schema, the reference and the five SDKs under sdk/
	for path in $(GENERATED); do rm -rf $$path && mv $(FRESH)/$$path $$path || exit; done

check-generated: fresh-copies ## Fail if the schema, the reference or an SDK is stale
	@status=0; for path in $(GENERATED); do diff -rq $(FRESH)/$$path $$path || status=1; done; \
	[ $$status = 0 ] || { echo 'Generated files are stale: run `make sdks` and commit what changes.' >&2; exit 1; }

sdk-packages: ## Build the npm package, the Python wheel and the Java jar into dist/
sdk-packages: sdk-package-nodejs sdk-package-python sdk-package-java

sdk-package-%:
	tools/package-sdk.sh $* dist

test-sdks: bin/tools/pulumi-language-java
test-sdks: build tools ## Deploy through each SDK, and pulumi-eks's (needs Node.js, Python, a JDK and Maven)
	go test -tags sdks -count=1 -timeout 30m ./tests/sdks

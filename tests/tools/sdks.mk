# The schema, the reference and the SDKs. All three are generated and committed.

.PHONY: schema sdks check-generated sdk-packages test-sdks

# The .NET and Java generators are part of these hosts, each pinned in a module of its own.
SDK_HOSTS := bin/tools/pulumi-language-dotnet bin/tools/pulumi-language-java
SDK_DIRS := sdk/nodejs sdk/python sdk/go/eks sdk/dotnet sdk/java
SDKGEN := go run ./tests/tools/sdkgen bin/tools schema/schema.json

$(SDK_HOSTS): bin/tools/pulumi-language-%: tests/tools/%/go.mod
	cd tests/tools/$* && go build -o "$(CURDIR)/$@" tool
	@touch $@

schema: ## Generate schema/schema.json and docs/reference from schema/source
	go run ./schema/generate .

sdks: schema $(SDK_HOSTS) ## Generate the schema, then the five SDKs under sdk/
	rm -rf $(SDK_DIRS)
	$(SDKGEN) sdk

check-generated: $(SDK_HOSTS) ## Fail if the schema, the reference or an SDK is stale
	rm -rf bin/_generated
	go run ./schema/generate bin/_generated
	$(SDKGEN) bin/_generated/sdk
	@status=0; for path in schema/schema.json docs/reference $(SDK_DIRS); do diff -rq bin/_generated/$$path $$path || status=1; done; \
	[ $$status = 0 ] || { echo 'Generated files are stale: run `make sdks` and commit what changes.' >&2; exit 1; }

sdk-packages: ## Build the npm package, the Python wheel and the Java jar into dist/
	tests/tools/package-sdk.sh nodejs dist
	tests/tools/package-sdk.sh python dist
	tests/tools/package-sdk.sh java dist

test-sdks: build tools bin/tools/pulumi-language-java ## Deploy through each SDK, and pulumi-eks's (needs Node.js, Python, a JDK and Maven)
	go test -tags sdks -count=1 -timeout 30m ./tests/sdks

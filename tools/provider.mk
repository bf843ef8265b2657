# The tests through the real AWS provider. docs/testing.md describes them.

.PHONY: test-provider test-provider-sample test-aws lint-provider
.PHONY: provider-tools provider-downloads account-tools

BRIDGE := tests/provider/bridge
PYTHON := bin/conda/emulators/bin
# The provider spends most of a scenario asleep, so more run at once than there are cores. Each takes about 1 GB.
PROVIDER_JOBS ?= 6
PROVIDER_TEST = go test -tags provider -timeout 80m -parallel $(PROVIDER_JOBS) ./tests/provider

test-provider: build tools provider-tools bin/test-aws ## Play the scenarios through the real AWS provider (ONLY=regexp)
	$(PROVIDER_TEST) $(if $(value ONLY),-run 'TestScenarios/$(value ONLY)')

test-provider-sample: build tools provider-tools bin/test-aws ## Run the part of that which .ci/run has time for
	$(PROVIDER_TEST) -run 'TestAWS(Starts|Cleans)|TestScenarios/(renames|protection|production|failing-add-ons)|TestImport/console|TestDoctor'

test-aws: build tools account-tools bin/test-aws ## Play the harmless ones on a real account, for money (ACCOUNT=its id)
	bin/test-aws -account '$(ACCOUNT)' -only '$(value ONLY)' -clean '$(CLEAN)'

.PHONY: bin/test-aws
bin/test-aws:
	go build -ldflags '-s -w' -o $@ ./tests/provider/aws

provider-tools: provider-downloads bin/tools/aws-bridge

provider-downloads: account-tools
	tools/conda.sh bin/conda/conformance-v7 opentofu=1.11.5 terraform-provider-aws=6.46.0

account-tools: bin/conda/emulators/.requirements

bin/conda/emulators/.requirements: tests/provider/requirements.txt
	tools/conda.sh $(@D) python=3.12 pip
	$(PYTHON)/python -m pip install --quiet --root-user-action ignore --requirement $<
	@touch $@

# Go cannot patch a module in its cache, so the bridge is built from a copy. provider_mux.go would link every
# language's SDK generator.
bin/bridge-source/go.mod: $(BRIDGE)/go.mod $(BRIDGE)/bridge.patch
	rm -rf $(@D) && mkdir -p $(@D)
	module=$$(grep -o 'github.com/pulumi/pulumi-terraform-bridge/v3 v[0-9.]*' $< | tr ' ' @) && \
		source=$$(cd / && go mod download $$module && go list -m -f '{{.Dir}}' $$module) && \
		tar -cf - -C $$source --exclude '*_test.go' --exclude testdata --exclude provider_mux.go \
			pkg dynamic internal unstable | tar -xf - -C $(@D) && \
		chmod -R u+w $(@D) && patch --silent -d $(@D) -p1 <$(BRIDGE)/bridge.patch && \
		install -m 644 $$source/go.mod $@

bin/tools/aws-bridge: bin/bridge-source/go.mod $(wildcard $(BRIDGE)/*.go)
	cd $(BRIDGE) && go build -o '$(CURDIR)/$@' -ldflags '-s -w' .
	@touch $@

lint-provider: lint-tools account-tools bin/bridge-source/go.mod
	cd $(BRIDGE) && '$(CURDIR)/bin/conda/lint/bin/golangci-lint' run --allow-serial-runners
	cd tests/provider && export PATH='$(CURDIR)/$(PYTHON)':"$$PATH" && ruff check && ruff format --check && mypy

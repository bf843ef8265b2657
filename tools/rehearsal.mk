# The demo, and the tests of pulumi-eks-sandbox.

.PHONY: demo test-rehearsal rehearsal-tools

EXAMPLE ?= quickstart

# What a user would look up in their own account. The sandbox assumes that it all exists.
DEMO_ACCOUNT := arn:aws:iam::111122223333
DEMO_CONFIG := privateSubnetIds=[subnet-0a1111111,subnet-0b2222222] amiId=ami-0c3333333 hostedZoneId=Z0123456789 \
	adminRoleArn=$(DEMO_ACCOUNT):role/admins permissionsBoundary=$(DEMO_ACCOUNT):policy/boundary clusterName=production

demo: ## Rehearse an example on the sandbox (EXAMPLE=quickstart)
	@echo 'A first build takes about four minutes on two cores.'
	@$(MAKE) --no-print-directory build $$(tools/has-pulumi.sh || echo tools)
	@tools/has-pulumi.sh || PATH='$(CURDIR)/bin/tools':$$PATH; \
	bin/pulumi-eks-sandbox up examples/$(EXAMPLE) $(DEMO_CONFIG:%='--config=%')

test-rehearsal: build tools rehearsal-tools ## Rehearse a Python project and others, with the installed binaries
	go test -tags rehearsal -timeout 30m ./tests/rehearsal

rehearsal-tools:
	CONDA_FLAGS=--no-deps tools/conda.sh bin/conda/python-host pulumi-sdk-python=3.125.0

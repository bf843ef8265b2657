RELEASED_COMMITS = $(shell cat tests/upgrade/releases.txt)

.PHONY: released test-upgrade

# A shallow clone lacks the commits, and the test then starts from recorded stacks.
released: ## Build each release's plugin from git history into bin/released/COMMIT
	@for commit in $(RELEASED_COMMITS); do \
		if git cat-file -e "$$commit^{commit}" 2>/dev/null; \
		then $(MAKE) --no-print-directory "bin/released/$$commit/pulumi-resource-eks" || exit; \
		else echo "This clone lacks the commit $$commit, so its plugin is not built."; fi; \
	done

bin/released/%/pulumi-resource-eks:
	source=$$(mktemp -d) && trap 'rm -rf "$$source"' EXIT && \
		git archive -o "$$source/source.tar" $* && cd "$$source" && tar -xf source.tar && \
		go build -ldflags '-s -w' -o '$(CURDIR)/$@' ./cmd/pulumi-resource-eks

test-upgrade: build tools released ## Update stacks that each release deployed, and see that nothing moves
	go test -tags upgrade -timeout 30m ./tests/upgrade

# Plans and checks are pure, so the table tests beside them must cover them with no engine.
COVER_MINIMUM = 80

.PHONY: cover

cover: ## Run the plugin's table tests, which must cover 80% of the statements of the plan and check functions
	@mkdir -p bin
	go test -coverprofile bin/cover.out ./provider/internal/...
	go run ./tools/cover -minimum $(COVER_MINIMUM) bin/cover.out

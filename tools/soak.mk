.PHONY: soak soak-sample

soak: build tools ## Run the whole day-two simulation (FROM=seed, FAILURES=count to stop at, ONLY=regexp, JOBS=count)
	go test -tags soak -c -o bin/soak/ ./tests/daytwo
	cd tests/daytwo && ../../bin/soak/daytwo.test -test.run '^TestSoak$$' -only '$(value ONLY)' \
		$(if $(FROM),-from $(FROM)) $(if $(FAILURES),-failures $(FAILURES)) $(if $(JOBS),-jobs $(JOBS))

soak-sample: build tools ## Run the sample of that simulation that CI runs, on pulumi-aws v7 and v6
	SANDBOX_AWS=7 go test -tags soak -timeout 30m -run 'Sample' ./tests/daytwo
	SANDBOX_AWS=6 go test -tags soak -timeout 30m -run 'Sample' ./tests/daytwo

# Runs the Makefile's targets side by side for .ci/run, and times each.

SHELL := bash
export TIMEFORMAT := == took %0Rs, with %0Us of user and %0Ss of system CPU

# A make of its own for each job, so that the job's output stays together and its steps stay in order.
timed = @echo '== make $(1)'; time MAKEFLAGS= make --no-print-directory $(1)

.PHONY: prepare downloads binaries

prepare: downloads binaries

downloads:
	$(call timed,lint-tools workflow-tools conformance-tools rehearsal-tools provider-downloads)

# One after another: two builds at once would each compile what they have in common.
binaries:
	$(call timed,build tools bin/tools/aws-bridge bin/tools/nodeside released sdk-hosts packages)

# The plugin is built by now, and must stay untouched while other jobs run it.
job-%:
	$(call timed,--old-file=build $*)

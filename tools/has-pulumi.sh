#!/usr/bin/env bash
# Succeeds if the pulumi on PATH will do for the demo: 3.208 or later, with its YAML host.
set -euo pipefail

cli=$(command -v pulumi)
IFS=. read -r major minor _ < <(PULUMI_SKIP_UPDATE_CHECK=true "$cli" version)
((${major#v} > 3 || ${major#v} == 3 && minor >= 208))
PATH=$(dirname "$(realpath "$cli")"):$PATH command -v pulumi-language-yaml >/dev/null

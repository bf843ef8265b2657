#!/usr/bin/env bash
# Builds one SDK's package in a scratch directory, so that sdk/ stays exactly as it was generated.
#   tools/package-sdk.sh nodejs|python|java OUTPUT_DIR
set -euo pipefail

if [ $# -ne 2 ] || [[ ! $1 =~ ^(nodejs|python|java)$ ]]; then
  echo "usage: $0 nodejs|python|java OUTPUT_DIR" >&2
  exit 2
fi
root=$(cd "$(dirname "$0")/.." && pwd)
output=$(mkdir -p "$2" && cd "$2" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R "$root/sdk/$1/." "$root/LICENSE" "$scratch"
cd "$scratch"

case $1 in
nodejs)
  npm install --ignore-scripts --no-audit --no-fund --loglevel error
  npm run --silent build
  # The generated code expects to be published from bin/, beside its package.json.
  cp package.json README.md LICENSE bin
  mv "$(npm pack --silent ./bin)" "$output/pulumi-eks-go-nodejs.tgz"
  ;;
python)
  python3 -m pip wheel --quiet --no-deps --wheel-dir "$output" .
  ;;
java)
  mvn --batch-mode --quiet package
  cp target/*.jar "$output"
  ;;
esac

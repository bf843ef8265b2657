#!/usr/bin/env bash
# Installs pinned conda-forge packages into a prefix of their own. Programs land in PREFIX/bin.
#   tools/conda.sh bin/conda/conformance etcd=3.4.16 kubernetes-server=1.34.3
set -euo pipefail

if [ $# -lt 2 ]; then
  echo "usage: $0 PREFIX NAME=VERSION..." >&2
  exit 2
fi
prefix=$1
shift
# micromamba takes a bare word for the name of an environment, not for a path.
[[ $prefix == /* ]] || prefix=$PWD/$prefix

installed=$prefix/.specs
if [ -f "$installed" ] && [ "$(cat "$installed")" = "$*" ]; then
  exit 0
fi

if ! command -v micromamba >/dev/null; then
  echo "micromamba is needed to install $*." >&2
  echo "See https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html" >&2
  exit 1
fi

action=create
[ ! -d "$prefix/conda-meta" ] || action=install
micromamba "$action" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
  ${CONDA_FLAGS:-} "$@"
echo "$*" >"$installed"

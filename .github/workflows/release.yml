# To release: edit provider/version/VERSION, run `make sdks`, commit, and push the tag vVERSION.
# Afterwards, add the release to the upgrade test, as docs/testing.md describes.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: The tag names the version in the source
        run: test "$GITHUB_REF_NAME" = "v$(cat provider/version/VERSION)"

  test:
    needs: version
    uses: ./.github/workflows/ci.yml

  build:
    needs: version
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        # One job each: a platform's build cache takes several gigabytes.
        platform: [linux-amd64, linux-arm64, darwin-amd64, darwin-arm64, windows-amd64, windows-arm64]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
          cache: false
      - run: make dist PLATFORMS=${{ matrix.platform }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist/*.tar.gz

  publish:
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchain
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: make checksums sdk-packages
      - name: Publish the release, from which Pulumi downloads the plugin
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*
      - name: Tag the Go SDK, whose two major versions are modules of their own
        run: |
          for tag in "sdk/go/$GITHUB_REF_NAME" "sdk/go/v2.${GITHUB_REF_NAME#v*.}"; do
            git tag "$tag"
            git push origin "$tag"
          done

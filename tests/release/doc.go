// Package release installs the plugin as users do, and deploys the quickstart with it. `make test-release` runs it.
package release

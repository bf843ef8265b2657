// Package version names this release. The VERSION file is the only place that states it.
package version

import (
	_ "embed"
	"strings"
)

//go:embed VERSION
var text string

// Version is the plugin's semantic version, with no leading "v".
var Version = strings.TrimSpace(text)

// DownloadURL is where Pulumi fetches the plugin.
// Without it Pulumi would fetch pulumi-eks, which shares our package name.
const DownloadURL = "github://api.github.com/pulumieksgo/pulumi-eks-go"

// OldestCLI is the first Pulumi CLI that has all which the plugin relies on.
const OldestCLI = "3.208.0"

// Package schema holds the Pulumi schema that the plugin serves. `make schema` generates it from the source directory.
package schema

import _ "embed"

// JSON is the schema, with the plugin's version and download URL filled in.
//
//go:embed schema.json
var JSON string

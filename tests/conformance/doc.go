// Package conformance holds the plugin and the sandbox to terraform-provider-aws, which is the code inside
// pulumi-aws. It runs that provider under OpenTofu, offline: its only endpoint is a server on loopback.
//
// Every start of the provider takes seconds, so Provider.Plan and Provider.Read take whole batches. The Pulumi
// bridge and the patches of pulumi-aws are not in the loop; this package does the bridge's renaming itself.
//
// The tests of the data sources are in provider/internal/lookup, beside the code that reads them.
// Run everything with `make conformance`.
package conformance

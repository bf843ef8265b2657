// Package provider plays scenarios through the real AWS provider: the Pulumi CLI, our plugin, Pulumi's Terraform
// bridge and terraform-provider-aws, against emulators on loopback. It plays the same scenarios on the sandbox, which
// must take the same steps, and the harmless ones on a real account. See docs/testing.md.
//
//	scenarios/  the programs, their edits and their failures
//	bridge/     the bridge in front of the provider's binary, in a module of its own
//	emulator/   moto and ministack behind one port
//	account/    asks an account what it has, and cleans up
//	aws/        the command behind `make test-aws`
package provider

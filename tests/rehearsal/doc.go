// Package rehearsal tests pulumi-eks-sandbox as a user has it: installed, and run outside the checkout.
// Run it with `make test-rehearsal`.
package rehearsal

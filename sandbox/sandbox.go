// Package sandbox stands in for AWS and for the `aws` and `kubernetes` providers, behind the real Pulumi engine.
// It plans like the Terraform-based provider, refuses what AWS refuses, does what EKS does by itself, and judges
// whether each group's nodes would join. It shares no code with the plugin, and listens only on loopback.
//
// Most tests get a Sandbox from package harness, which attaches it to the CLI. Then they:
//
//   - arrange: DefaultSubnets, PrivateSubnets and the like name the network, which AddSubnet and SetRoutes change.
//     Add makes a resource as another tool would; Edit, Remove and EditAWSAuth change things behind Pulumi's back.
//     AddImage registers an image, and PublishReleases brings out newer images and add-ons. Fail, FailPartially,
//     Block and Hang inject faults, and SetHealth gives a status. Snapshot and Restore go back in time.
//     SetQuota, SetFreeAddresses, WithdrawImage and the rest of conditions.go do what no resource does.
//   - judge: Stranded says why nodes would not join, Unreachable which groups cannot talk to each other, and
//     Failures what EKS could not create. AccessLosses, PermissionLosses and Revocations tell who lost what at any
//     moment. Verdicts tells what each group's nodes run with.
//   - inspect: Resources and Named give live resources, with the provider that made them. Calls and Lookups list
//     what the engine asked for, KubernetesCalls counts calls to the clusters' APIs, and Leftovers is empty after
//     a clean destroy.
//
// An AWS client reads the same account at Endpoint, which answers every call that internal/awsread makes.
//
// Everything happens at once, except that a managed group or an add-on waits for what it needs while the
// deployment is busy, as it would on AWS; see Options.Patience. To prove that one resource waits for another,
// Block the first.
//
// This package is all that tests and rehearsals import. docs/testing.md describes the layers in its folders.
package sandbox

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/assume"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/server"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Options vary the world. The zero value is us-west-2 with a default VPC.
type Options struct {
	// Region decides the partition too: try "cn-north-1" or "us-gov-west-1". In "us-east-1" the default VPC has
	// a subnet in a zone that cannot host a control plane.
	Region string
	// AWS is the release of pulumi-aws for whatever names none. The default is schemas.AWS7.
	AWS string
	// NoDefaultVPC leaves the account without a default VPC.
	NoDefaultVPC bool
	// Patience is how long the deployment may stay idle before a resource that waits for nodes fails.
	// The default is five seconds.
	Patience time.Duration
	// Jitter delays each call by a random time up to this, so that calls with no order between them take many.
	Jitter time.Duration
	// Rehearsal is for a program that was not written for the sandbox. Without it, all that is unknown is refused.
	Rehearsal *Rehearsal
}

// Sandbox is one AWS account. Its methods are safe to call while a deployment runs.
type Sandbox struct {
	// Region and Partition are those of the account's network.
	Region, Partition string

	store   *store.Store
	servers *server.Servers
}

// Start serves a new sandbox on loopback ports until Close.
func Start(options Options) (_ *Sandbox, err error) {
	account := store.New(cmp.Or(options.Region, "us-west-2"))
	account.Patience, account.Jitter = cmp.Or(options.Patience, 5*time.Second), options.Jitter
	account.InstallAWS(cmp.Or(options.AWS, schemas.AWS7))
	assume.Prepare(account, options.Rehearsal)
	network.LayOut(account, !options.NoDefaultVPC)
	s := &Sandbox{Region: account.Region, Partition: account.Partition, store: account}
	if s.servers, err = server.Start(account); err != nil {
		return nil, err
	}
	if err := errors.Join(s.seedAccount(), assume.Clusters(account)); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// DebugProviders returns the value of PULUMI_DEBUG_PROVIDERS that attaches the engine to this sandbox.
func (s *Sandbox) DebugProviders() string { return strings.Join(s.servers.Attachments, ",") }

// Endpoint is the value of AWS_ENDPOINT_URL that leads an AWS client to this sandbox.
func (s *Sandbox) Endpoint() string { return s.servers.Endpoint }

// Close stops every server.
func (s *Sandbox) Close() { s.servers.Close() }

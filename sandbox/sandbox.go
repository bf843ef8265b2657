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
//   - judge: Stranded says why nodes would not join, Unreachable which groups cannot talk to each other, and
//     Failures what EKS could not create. AccessLosses, PermissionLosses and Revocations tell who lost what at any
//     moment. Verdicts tells what each group's nodes run with.
//   - inspect: Resources and Named give live resources, with the provider that made them. Calls and Lookups list
//     what the engine asked for, KubernetesCalls counts calls to the clusters' APIs, and Leftovers is empty after
//     a clean destroy.
//
// An AWS client reads the same account at Endpoint, which answers a few calls of STS, EKS and Auto Scaling.
//
// Everything happens at once, except that a managed group or an add-on waits for what it needs while the
// deployment is busy, as it would on AWS; see Options.Patience. To prove that one resource waits for another,
// Block the first.
package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"google.golang.org/grpc"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

// Account is the AWS account of a sandbox that names no other.
// Principals and policies in it must exist before they are used.
const Account = "210987654321"

// DefaultVersion is the Kubernetes version of a cluster that names none.
const DefaultVersion = "1.35"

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

	dnsSuffix, ec2Principal string
	account                 string
	rehearsal               *rehearsal
	patience, jitter        time.Duration
	installed               atomic.Pointer[string]
	servers                 []*grpc.Server
	attachments             []string
	api                     *http.Server
	endpoint                string

	mu           sync.Mutex
	serial       int
	release      int
	lastActivity time.Time
	lookupDelay  time.Duration
	vpcs         []vpc
	subnets      []Subnet
	images       map[string]Image
	live         map[Kind]map[string]*record
	planes       map[string]*controlPlane
	calls        []Call
	faults       []*fault
	apiCalls     int
	lastTick     time.Time
	// sessions has the role of each access key that STS has issued.
	sessions    map[string]string
	savedPlanes []*controlPlane
	watch
	machines
}

// Start serves a new sandbox on loopback ports until Close.
func Start(options Options) (*Sandbox, error) {
	s := &Sandbox{
		Region:   cmp.Or(options.Region, "us-west-2"),
		patience: cmp.Or(options.Patience, 5*time.Second),
		jitter:   options.Jitter,
		account:  Account,
		images:   map[string]Image{},
		live:     map[Kind]map[string]*record{},
		planes:   map[string]*controlPlane{},
		sessions: map[string]string{},
	}
	s.InstallAWS(cmp.Or(options.AWS, schemas.AWS7))
	at := slices.IndexFunc(partitions, func(p partition) bool { return strings.HasPrefix(s.Region, p.regionPrefix) })
	found := partitions[at]
	s.Partition, s.dnsSuffix, s.ec2Principal = found.name, found.dnsSuffix, found.ec2Principal
	s.prepareRehearsal(options.Rehearsal)
	s.layOutNetwork(!options.NoDefaultVPC)
	if err := errors.Join(s.seedAccount(), s.assumeClusters()); err != nil {
		return nil, err
	}
	if err := s.serveAWS(); err != nil {
		return nil, err
	}
	for _, pkg := range []string{"aws", "kubernetes"} {
		if err := s.serve(pkg); err != nil {
			s.Close()
			return nil, err
		}
	}
	return s, nil
}

// DebugProviders returns the value of PULUMI_DEBUG_PROVIDERS that attaches the engine to this sandbox.
func (s *Sandbox) DebugProviders() string { return strings.Join(s.attachments, ",") }

// Close stops every server.
func (s *Sandbox) Close() {
	_ = s.api.Close() // Its listener may have been closed already.
	for _, server := range s.servers {
		server.Stop()
	}
	defer s.lock()()
	for _, plane := range slices.AppendSeq(s.savedPlanes, maps.Values(s.planes)) {
		plane.close()
	}
}

// lock takes the sandbox's one lock, and returns what releases it. Unexported methods expect it to be held,
// unless they say otherwise.
func (s *Sandbox) lock() func() {
	s.mu.Lock()
	return s.mu.Unlock
}

type partition struct{ regionPrefix, name, dnsSuffix, ec2Principal string }

var partitions = []partition{
	{"cn-", "aws-cn", "amazonaws.com.cn", "ec2.amazonaws.com.cn"},
	{"us-gov-", "aws-us-gov", "amazonaws.com", "ec2.amazonaws.com"},
	{"us-iso-", "aws-iso", "c2s.ic.gov", "ec2.c2s.ic.gov"},
	{"us-isob-", "aws-iso-b", "sc2s.sgov.gov", "ec2.sc2s.sgov.gov"},
	{"eu-isoe-", "aws-iso-e", "cloud.adc-e.uk", "ec2.amazonaws.com"},
	{"us-isof-", "aws-iso-f", "csp.hci.ic.gov", "ec2.amazonaws.com"},
	{"", "aws", "amazonaws.com", "ec2.amazonaws.com"},
}

// IAMARN returns the ARN of something in the account's IAM, such as "role/admin".
func (s *Sandbox) IAMARN(resource string) string { return s.arn("iam", "", resource) }

// DeployerARN is the role that providers act as, unless they assume another.
func (s *Sandbox) DeployerARN() string { return s.IAMARN("role/deployer") }

// AdminARN is an existing role for people, with no access to any cluster.
func (s *Sandbox) AdminARN() string { return s.IAMARN("role/admin") }

// BoundaryARN is an existing policy to use as a permissions boundary.
func (s *Sandbox) BoundaryARN() string { return s.IAMARN("policy/boundary") }

// ManagedPolicyARN returns the ARN of one of AWS's own IAM policies.
func (s *Sandbox) ManagedPolicyARN(name string) string {
	return "arn:" + s.Partition + ":iam::aws:policy/" + name
}

func (s *Sandbox) arn(service, region, resource string) string {
	return strings.Join([]string{"arn", s.Partition, service, region, s.account, resource}, ":")
}

// PermissionSets are those of IAM Identity Center that have a role in the account.
var PermissionSets = []string{"AdministratorAccess", "Developers"}

func (s *Sandbox) seedAccount() error {
	principal := `{"AWS": "` + s.IAMARN("root") + `"}`
	trust := `{"Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": ` + principal + `}]}`
	for _, name := range []string{"deployer", "admin"} {
		if _, err := s.Add(Role, Object{"name": name, "assumeRolePolicy": trust}); err != nil {
			return err
		}
	}
	for _, set := range s.permissionSets() {
		name, path := "AWSReservedSSO_"+set+"_"+digest(16, set), "/aws-reserved/sso.amazonaws.com/"+s.Region+"/"
		if _, err := s.Add(Role, Object{"name": name, "path": path, "assumeRolePolicy": trust}); err != nil {
			return err
		}
	}
	_, err := s.Add(Policy, Object{"name": "boundary", "policy": allowAll})
	return err
}

// fresh returns hex digits that no earlier call returned.
func (s *Sandbox) fresh(length int) string {
	s.serial++
	return digest(length, s.serial)
}

// now is a clock that moves a minute with each reading, so that later things are always newer.
func (s *Sandbox) now() string {
	s.serial++
	return time.Date(2026, time.November, 1, 0, s.serial, 0, 0, time.UTC).Format(time.RFC3339)
}

// tick is the real time, in the milliseconds of AWS's API, and later at each reading.
func (s *Sandbox) tick() time.Time {
	s.lastTick = time.UnixMilli(max(time.Now().UnixMilli(), s.lastTick.UnixMilli()+2))
	return s.lastTick
}

// awsError is an error as the AWS API returns it.
type awsError struct{ code, message string }

func (e awsError) Error() string { return e.code + ": " + e.message }

func refuse(code, format string, args ...any) error {
	return awsError{code, fmt.Sprintf(format, args...)}
}

func invalid(format string, args ...any) error {
	return refuse("InvalidParameterException", format, args...)
}

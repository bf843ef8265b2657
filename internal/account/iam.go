package account

import (
	"path"
	"regexp"
	"strings"
	"time"
)

// Role is an IAM role. One that is only planned has no ARN.
type Role struct {
	Name, ARN string
	Created   time.Time
	Trust     Fact[string]
	// Policies are the attached and the inline ones.
	Policies Fact[[]Policy]
	Boundary *Policy
}

// Policy is a managed policy, or with no ARN an inline one. Its Document is JSON.
type Policy struct {
	Name, ARN string
	Document  Fact[string]
}

// Managed describes a managed policy whose document has not been read.
func Managed(arn string) Policy { return Policy{Name: path.Base(arn), ARN: arn} }

// IsAWSManaged reports whether AWS wrote the policy.
func (p Policy) IsAWSManaged() bool { return strings.Contains(p.ARN, ":iam::aws:policy/") }

var rolePath = regexp.MustCompile(`:role/.*/`)

// WithoutPath is a role's ARN as the cluster's authenticator sees it.
func WithoutPath(roleARN string) string { return rolePath.ReplaceAllString(roleARN, ":role/") }

// Key is a KMS key. ID is what the launch template, or the account's default for EBS, calls it.
type Key struct {
	ID, ARN, State string
	// ByAWS means that AWS manages it, and lets all of the account use it through EC2.
	ByAWS, Asymmetric bool
	Policy            Fact[string]
	// Grantees are the principals whose grants let them make further grants.
	Grantees Fact[[]string]
}

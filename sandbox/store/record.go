package store

import (
	"slices"
	"strings"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
)

// FailedStatus has the kinds whose creation can fail for good, and the status that they then show.
var FailedStatus = map[kinds.Kind]string{
	kinds.Cluster: "FAILED", kinds.NodeGroup: "CREATE_FAILED", kinds.FargateProfile: "CREATE_FAILED", kinds.Addon: "",
	kinds.AutoScalingGroup: "",
}

func (r *Record) Fail(cause error) {
	r.Failed, r.Cause = true, cause
	if status := FailedStatus[r.Kind]; status != "" && r.Status == "" {
		r.State["status"] = status
	}
}

// Issue is a health issue of something in EKS.
type Issue struct{ Code, Message string }

// IssueOf words a cause as EKS does, whose issue codes are not those of exceptions.
func IssueOf(cause error, fallback string) Issue {
	failure := Coded(cause, fallback)
	return Issue{Code: strings.TrimSuffix(failure.Code, "Exception"), Message: failure.Message}
}

// Insight is one of EKS's checks of a cluster, for a Version of Kubernetes.
type Insight struct{ Category, Version, Name, Status, Reason string }

// EC2Instance is a machine that an Auto Scaling group or a test has launched. It never changes.
type EC2Instance struct {
	ID, InstanceType, TemplateID, Version string
	// Roll is the number of rolls that its group had been through.
	Roll     int
	Template props.Object
	Image    Image
	Launched time.Time

	Cluster, Subnet string
	Profile         AttachedProfile
	// Roles has the ARN of each role that its profile has had since its launch. No time passes in the sandbox, so the
	// hour in which an instance may go on using a former one lasts until it is replaced.
	Roles          []string
	SecurityGroups []string
	Tags           map[string]string
}

// AttachedProfile is an instance profile as EC2 remembers it. ID is IAM's unique one.
type AttachedProfile struct{ Name, ARN, ID string }

func (r *Record) Clone() *Record {
	copied := *r
	copied.Resource = r.Snapshot()
	copied.Updates, copied.Refreshes = slices.Clip(r.Updates), slices.Clip(r.Refreshes)
	return &copied
}

// Resource is a copy of something that exists in the sandbox.
type Resource struct {
	Kind kinds.Kind
	ID   string
	// URN is the one it was last created or updated under. It is empty for what EKS or a test made.
	URN string
	// Provider is the provider instance that did so.
	Provider Provider
	// State is what a refresh would read.
	State props.Object
	// Versions holds every version of a launch template, the first at index 0.
	Versions []props.Object
	// Rolls counts how often a group's nodes were replaced in place.
	Rolls int
	// Failed marks a cluster, managed group, add-on or Fargate profile that EKS accepted and could not create, and an
	// Auto Scaling group that launches nothing.
	Failed bool
}

// Name returns the resource's name in the Pulumi program.
func (r Resource) Name() string { return LogicalName(r.URN) }

func LogicalName(urn string) string {
	parts := strings.SplitN(urn, "::", 4)
	return parts[len(parts)-1]
}

// Record is a live resource, with what AWS knows about it and does not show.
type Record struct {
	Resource
	// Key is the id, or for a Kubernetes object the cluster's name and the id.
	Key string
	// Cluster is the cluster that takes this resource along when it is deleted.
	Cluster string
	// PrincipalID is the unique id that an access entry's role had when the entry was made.
	PrincipalID string
	// Image is what EKS chose for a managed group.
	Image Image
	// Instances are a group's, which has launched so many in all. The slice is replaced, never edited.
	Instances []EC2Instance
	Launched  int
	// Refreshes has the time at which each instance refresh started.
	Refreshes []time.Time
	// Cause is why the resource Failed, at FailedAt.
	Cause    error
	FailedAt time.Time
	// Status and issues are those of SetHealth.
	Status  string
	Issues  []Issue
	Updates []*EKSUpdate
	// Insights are a cluster's, and Customized names its software that somebody has edited. Both are only replaced.
	Insights   []Insight
	Customized []string
}

func (r *Record) Snapshot() Resource {
	copied := r.Resource
	copied.State, copied.Versions = r.State.Clone(), slices.Clone(r.Versions)
	return copied
}

// EKSUpdate is one call that EKS accepted to change a cluster, a managed group or an add-on.
type EKSUpdate struct {
	ID, Kind, Status string
	Started          time.Time
	Cause            error
}

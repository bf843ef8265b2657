// Package awsread reads from AWS what the AWS provider's lookups do not tell, and signs EKS tokens.
// It changes nothing in AWS.
//
// Its errors name a call and the kind of its failure, and quote nothing else, so they are safe to show.
package awsread

import (
	"context"
	"errors"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/inventory"
)

// ErrNotFound means that AWS answered, and has no such thing.
var ErrNotFound = errors.New("not found")

// Reader tells how what was deployed is doing. Its texts are single lines of bounded length.
type Reader interface {
	Surveyor
	// Inventory alone gives its texts as AWS has them.
	Inventory(ctx context.Context, cluster string) (inventory.Cluster, error)
	Cluster(ctx context.Context, name string) (Health, error)
	NodeGroup(ctx context.Context, cluster, name string) (Health, error)
	FargateProfile(ctx context.Context, cluster, name string) (Health, error)
	Addon(ctx context.Context, cluster, name string) (Health, error)
	PodIdentity(ctx context.Context, cluster, id string) (PodIdentity, error)
	Capability(ctx context.Context, cluster, name string) (Capability, error)
	AddonNames(ctx context.Context, cluster string) ([]string, error)
	// Insights are those of a category, for one version of Kubernetes or, if that is "", for any.
	Insights(ctx context.Context, cluster, category, version string) ([]Insight, error)
	// LastUpdate is the update that was created last, or ErrNotFound if there has been none.
	LastUpdate(ctx context.Context, of Target) (Update, error)
	// LastScalingActivity is one in progress or else the newest, or ErrNotFound if there has been none.
	LastScalingActivity(ctx context.Context, group string) (Activity, error)
	// LastInstanceRefresh is the newest, or ErrNotFound if there has been none.
	LastInstanceRefresh(ctx context.Context, group string) (InstanceRefresh, error)
}

// Issue is a health issue, or the error of an update.
type Issue = account.Issue

// Health is the status that EKS gives a resource, and its health issues.
type Health struct {
	ARN, Status string
	Issues      []Issue
}

// PodIdentity is what an update can change in an association. It is to be compared, and never shown.
type PodIdentity struct {
	RoleARN, TargetRoleARN, Policy string
	DisableSessionTags             bool
	Tags                           map[string]string
}

// Capability is how a controller that EKS runs is doing, and what an update can change in it.
type Capability struct {
	Health
	RoleARN string
	// Grants and Endpoints are Argo CD's. With no VPC endpoint, its server is public.
	Grants    []Grant
	Endpoints []string
}

// Grant is a role that a user or a group of IAM Identity Center has in Argo CD.
type Grant struct{ Role, Type, ID string }

// Target is a cluster, or one of its managed groups or add-ons.
type Target struct{ Cluster, NodeGroup, Addon string }

// Update is an update that EKS has been asked for.
type Update struct {
	Type, Status string
	Errors       []Issue
}

// Activity is a launch or a termination by an Auto Scaling group.
type Activity = account.Activity

// InstanceRefresh is a roll of an Auto Scaling group.
type InstanceRefresh struct{ Status, Reason string }

package awsread

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
)

// Surveyor reads what decides whether nodes join. Its texts are as AWS has them: Clean one before showing it.
// Each method takes one round of calls, further pages aside, unless it says otherwise.
type Surveyor interface {
	Region() string
	Network(ctx context.Context, vpc string) account.Network
	// AssociatedGroup describes a security group that a VPC may use. One of another VPC takes a second round.
	AssociatedGroup(ctx context.Context, vpc, id string) (account.SecurityGroup, error)

	// Role leaves the documents of its policies to InlinePolicy and ManagedPolicy, which takes two rounds.
	Role(ctx context.Context, name string) (account.Role, error)
	InlinePolicy(ctx context.Context, role, name string) (string, error)
	ManagedPolicy(ctx context.Context, arn string) (string, error)
	// RoleOfProfile is the name of the role in an instance profile.
	RoleOfProfile(ctx context.Context, name string) (string, error)

	// Key takes a second round for an alias.
	Key(ctx context.Context, id string) (account.Key, error)
	DiskDefaults(ctx context.Context) (DiskDefaults, error)
	Quota(ctx context.Context, code string) (account.Quota, error)
	Image(ctx context.Context, id string) (account.Image, error)
	Hardware(ctx context.Context, instanceType string) (account.Hardware, error)
	Zones(ctx context.Context, instanceType string) ([]string, error)
	Template(ctx context.Context, ref TemplateRef) (Template, error)

	ScalingGroups(ctx context.Context, tagKeys ...string) ([]ScalingGroup, error)
	Instances(ctx context.Context, filters Filters) ([]account.Instance, error)
	// Impaired lists the region's instances that fail a status check.
	Impaired(ctx context.Context) ([]string, error)
	Console(ctx context.Context, instance string) (string, error)

	AccessEntry(ctx context.Context, cluster, principal string) (AccessEntry, error)
	AccessPolicies(ctx context.Context, cluster, principal string) ([]string, error)
}

// FactOf turns an answer into a fact.
func FactOf[T any](found T, err error) account.Fact[T] {
	switch {
	case err == nil:
		return account.Known(found)
	case errors.Is(err, ErrNotFound):
		return account.Absent[T]()
	}
	return account.Unread[T](err.Error())
}

// together makes some calls at once.
func together(calls ...func()) {
	var group sync.WaitGroup
	for _, one := range calls {
		group.Go(one)
	}
	group.Wait()
}

// only is the one item that a call was asked for by its ID.
func only[T any](items []T, err error) (item T, _ error) {
	if err != nil || len(items) == 0 {
		return item, cmp.Or(err, ErrNotFound)
	}
	return items[0], nil
}

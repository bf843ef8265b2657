// Package survey gathers the judge's facts from AWS. It asks for each thing once, and for all that it can at once.
// A call that fails leaves only its own fact unread.
package survey

import (
	"context"
	"path"
	"slices"
	"sync"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
)

// Survey remembers its answers, so it suits one look at an account. It is safe for concurrent use.
type Survey struct {
	ctx     context.Context
	reader  awsread.Reader
	answers sync.Map
}

// New starts one. It calls nothing yet.
func New(ctx context.Context, reader awsread.Reader) *Survey {
	return &Survey{ctx: ctx, reader: reader}
}

func remember[T any](s *Survey, what string, of any, find func() T) T {
	once, _ := s.answers.LoadOrStore([2]any{what, of}, sync.OnceValue(find))
	return once.(func() T)()
}

// ask makes one of the reader's calls that take one argument.
func ask[A comparable, T any](
	s *Survey, what string, read func(context.Context, A) (T, error), argument A,
) account.Fact[T] {
	return remember(s, what, argument, func() account.Fact[T] { return awsread.FactOf(read(s.ctx, argument)) })
}

// Together runs some steps at once.
func Together(steps ...func()) {
	Each(steps, func(step func()) (done struct{}) {
		step()
		return done
	})
}

// maxAtOnce lets the groups of a large cluster share one round, and bounds the connections for thousands of items.
const maxAtOnce = 128

// Each runs a step for every item at once. The results keep the items' order.
func Each[T, R any](items []T, step func(T) R) []R {
	results, slots := make([]R, len(items)), make(chan struct{}, maxAtOnce)
	var group sync.WaitGroup
	for i, item := range items {
		slots <- struct{}{}
		group.Go(func() {
			results[i] = step(item)
			<-slots
		})
	}
	group.Wait()
	return results
}

// expected is for what has been listed, or must be there, so that its absence is no fact to build on.
func expected[T any](fact account.Fact[T], what string) account.Fact[T] {
	if fact.Absent {
		return account.Unread[T]("AWS does not show " + what)
	}
	return fact
}

// Region is the one that is surveyed.
func (s *Survey) Region() string { return s.reader.Region() }

// Network describes a VPC.
func (s *Survey) Network(vpc string) account.Network {
	return remember(s, "network", vpc, func() account.Network { return s.reader.Network(s.ctx, vpc) })
}

// Associated describes those of some security groups that a VPC does not own. Nearly always it owns them all.
func (s *Survey) Associated(vpc string, ids []string) map[string]account.Fact[account.SecurityGroup] {
	owned, found := s.Network(vpc).SecurityGroups, map[string]account.Fact[account.SecurityGroup]{}
	for _, id := range ids {
		isIt := func(group account.SecurityGroup) bool { return group.ID == id }
		if owned.Known && !slices.ContainsFunc(owned.V, isIt) {
			found[id] = remember(s, "associated", [2]string{vpc, id}, func() account.Fact[account.SecurityGroup] {
				return awsread.FactOf(s.reader.AssociatedGroup(s.ctx, vpc, id))
			})
		}
	}
	return found
}

// BareRole describes a role, by its name or its ARN, without the documents of its policies.
func (s *Survey) BareRole(name string) account.Fact[account.Role] {
	return ask(s, "role", s.reader.Role, path.Base(name))
}

// Role is BareRole with those.
func (s *Survey) Role(name string) account.Fact[account.Role] {
	return account.Map(s.BareRole(name), s.WithDocuments)
}

// WithDocuments reads those of a role's policies that the judge does not know.
func (s *Survey) WithDocuments(role account.Role) account.Role {
	all := role.Policies.V
	if role.Boundary != nil {
		all = append(slices.Clip(all), *role.Boundary)
	}
	all = Each(all, func(policy account.Policy) account.Policy {
		switch {
		case judge.Knows(policy), policy.Document.Known:
		case policy.ARN != "":
			policy.Document = expected(ask(s, "policy", s.reader.ManagedPolicy, policy.ARN), "the policy")
		default:
			policy.Document = remember(s, "inline", [2]string{role.Name, policy.Name}, func() account.Fact[string] {
				return expected(awsread.FactOf(s.reader.InlinePolicy(s.ctx, role.Name, policy.Name)), "the policy")
			})
		}
		return policy
	})
	if last := len(all) - 1; role.Boundary != nil {
		all, role.Boundary = all[:last], &all[last]
	}
	role.Policies.V = all
	return role
}

// ProfileRole describes the role in an instance profile.
func (s *Survey) ProfileRole(profile string) account.Fact[account.Role] {
	return account.Then(ask(s, "profile", s.reader.RoleOfProfile, path.Base(profile)), s.Role)
}

// Entry describes a role's access entry, with its policies if it is of the type that needs one.
func (s *Survey) Entry(cluster account.Cluster, role account.Role) account.Fact[account.Entry] {
	if cluster.Mode == "CONFIG_MAP" {
		return account.Absent[account.Entry]()
	}
	return account.Map(s.EntryOf(cluster.Name, role.ARN), func(found awsread.AccessEntry) account.Entry {
		// EKS refuses an entry for a role that does not exist. The margin is for the two services' clocks.
		const margin = 5 * time.Second
		isStale := !found.Created.IsZero() && role.Created.Sub(found.Created) > margin
		entry := account.Entry{Type: found.Type, Stale: isStale}
		if found.Type == "EC2" {
			entry.Policies = awsread.FactOf(s.reader.AccessPolicies(s.ctx, cluster.Name, role.ARN))
		}
		return entry
	})
}

// EntryOf describes any principal's.
func (s *Survey) EntryOf(cluster, principal string) account.Fact[awsread.AccessEntry] {
	return remember(s, "entry", [2]string{cluster, principal}, func() account.Fact[awsread.AccessEntry] {
		return awsread.FactOf(s.reader.AccessEntry(s.ctx, cluster, principal))
	})
}

package component

import (
	"fmt"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
)

// EKS refuses to delete a protected cluster, but Pulumi deletes the cluster last. The protect option would not do:
// it also forbids removing one group, and an update with no preview goes on past it.
//
// So the Cluster, and each component in it, ends with a guard: an empty resource that depends on all its children,
// and so is deleted before them. The guard has a delete hook, which only the Cluster registers. That stops
//   - a destroy, which the engine refuses to start while any resource has a delete hook;
//   - a destroy with --run-program, in which the hook sees the deletion of a guard that the program still has;
//   - the removal of the Cluster, after which the engine cannot find the hook.

// GuardToken is the type of a guard.
const GuardToken = "eks:index:DeletionGuard"

type (
	// protectedKey leads from a protected Cluster to its hook.
	protectedKey urn.URN
	// guardKey marks a guard that this deployment has registered.
	guardKey urn.URN
	// guardHookKey leads from the name of a hook to the hook.
	guardHookKey string
)

// guardHookName is all that the engine's own refusals quote. Guards store it, so it can never be reworded.
// A Cluster of the same name under another parent is another cluster, and must not answer for this one's guards.
func guardHookName(cluster urn.URN) string {
	name := cluster.Name()
	if parents, nested := strings.CutSuffix(string(cluster.QualifiedType()), "$"+string(cluster.Type())); nested {
		name += " in " + parents
	}
	return name + " has deletionProtection: set it to false and run pulumi up first"
}

// Protect is for a Cluster that has, or has had, deletion protection. Guards of earlier updates need the hook to go.
func (s *Scope) Protect(on bool) {
	for _, former := range s.Former {
		s.guardHookOf(former)
	}
	if hook := s.guardHookOf(s.Self().URN()); on {
		s.Run.shared.Store(protectedKey(s.Self().URN()), hook)
		s.guardHook = hook
	}
}

// IsProtected reports whether a Cluster of this deployment has deletion protection.
func (s *Scope) IsProtected(cluster urn.URN) bool {
	_, protected := s.Run.shared.Load(protectedKey(cluster))
	return protected
}

// ShareProtection guards a component if the Cluster that it is in is protected.
func (s *Scope) ShareProtection(cluster urn.URN) {
	if hook, protected := s.Run.shared.Load(protectedKey(cluster)); protected {
		s.guardHook = hook.(*pulumi.ResourceHook)
	}
}

func (s *Scope) guardHookOf(cluster urn.URN) *pulumi.ResourceHook {
	if !cluster.IsValid() {
		return nil
	}
	run, name := s.Run, guardHookName(cluster)
	return Shared(run, guardHookKey(name), func() *pulumi.ResourceHook {
		hook, err := s.Ctx.RegisterResourceHook(name, func(step *pulumi.ResourceHookArgs) error {
			if _, inProgram := run.shared.Load(guardKey(step.URN)); inProgram {
				return fmt.Errorf("a destroy would delete what runs in %s", cluster.Name())
			}
			return nil
		}, &pulumi.ResourceHookOptions{OnDryRun: true})
		s.Fail(err)
		return hook
	})
}

// declareGuard must come after every other child. It leaves out what components share, which their own children
// depend on: which of them registers it varies, and a saved plan must hold.
func (s *Scope) declareGuard() {
	if s.guardHook == nil {
		return
	}
	var children []urn.URN
	for _, child := range s.children {
		_, custom := child.resource.(pulumi.CustomResource)
		if custom && child.IsBelow(s) {
			children = append(children, child.URN())
		}
	}
	hooks := pulumi.ResourceHooks(&pulumi.ResourceHookBinding{BeforeDelete: []*pulumi.ResourceHook{s.guardHook}})
	guard := s.Nest(GuardToken, s.Name+"-deletionGuard", hooks, output.DependsOn(children...), Removable())
	s.Run.shared.Store(guardKey(guard.Self().URN()), true)
}

package component

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// The engine hands a component's alias down to its children only in the update that renames the component.
// If that update fails midway, the next would create the remaining children anew, and delete the running ones.
// So every child gets the aliases itself.

// FormerNames lists the other names that the component's aliases give it.
func (s *Scope) FormerNames() (names []string) {
	for _, former := range s.Former {
		if former.Name() != s.Name && !slices.Contains(names, former.Name()) {
			names = append(names, former.Name())
		}
	}
	return names
}

// FollowRenames is for children that are named after another component: those that begin with its name and a suffix.
func (s *Scope) FollowRenames(name string, formerNames []string, suffixes ...string) {
	for _, suffix := range suffixes {
		for _, former := range formerNames {
			s.renames = append(s.renames, rename{name + suffix, former + suffix})
		}
	}
}

type rename struct{ prefix, formerPrefix string }

// formerName is what a child was called when its parent had another name.
func formerName(child, parent, formerParent string) string {
	if suffix, named := strings.CutPrefix(child, parent); named {
		return formerParent + suffix
	}
	return child
}

// formerURNs are those of a component that is nested in this one.
func (s *Scope) formerURNs(token, name string) (all []urn.URN) {
	for _, parent := range s.former {
		child := formerName(name, s.Name, parent.Name())
		all = append(all, urn.New(parent.Stack(), parent.Project(), parent.QualifiedType(), tokens.Type(token), child))
	}
	return all
}

// aliases lead to a child wherever a failed update has left it.
func (s *Scope) aliases(child string) pulumi.ResourceOption {
	var all []pulumi.Alias
	for _, parent := range s.former {
		name := pulumi.String(formerName(child, s.Name, parent.Name()))
		// The second is for a child whose parent is another child.
		all = append(all, pulumi.Alias{Name: name, ParentURN: pulumi.URN(parent)}, pulumi.Alias{Name: name})
	}
	for _, r := range s.renames {
		if name := formerName(child, r.prefix, r.formerPrefix); name != child {
			all = append(all, pulumi.Alias{Name: pulumi.String(name)})
		}
	}
	return pulumi.Aliases(all)
}

// Aliases lead to a child under other names.
func Aliases(names ...string) pulumi.ResourceOption {
	all := make([]pulumi.Alias, len(names))
	for i, name := range names {
		all[i] = pulumi.Alias{Name: pulumi.String(name)}
	}
	return pulumi.Aliases(all)
}

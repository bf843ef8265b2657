package observe

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Watch runs after every change, and notes what nodes and people had before it and no longer have.
// It looks at the whole account each time, so a rehearsal, which may be large and reports no losses, does without.
func Watch(s *store.Store) {
	if s.Rehearsal != nil {
		return
	}
	watchNodes(s)
	granted := PeoplesGrants(s)
	for _, grant := range s.Granted {
		if _, isKept := slices.BinarySearch(granted, grant); !isKept {
			s.Revocations = append(s.Revocations, grant)
		}
	}
	s.Granted = granted
}

// needs is all that decides whether a node has its access and its permissions.
type needs struct {
	cluster, role, profile, entryType string
	kind                              nodes.GroupKind
}

// lack is what is wrong with one of those two.
type lack struct {
	standing store.Standing
	problems []string
}

// add counts a finding that only notes a missing policy as much as one that keeps nodes out.
func (l *lack) add(found judge.Finding) {
	standing := store.Lacking
	if found.Outcome == judge.CannotTell {
		standing = store.Doubtful
	}
	l.standing, l.problems = max(l.standing, standing), append(l.problems, found.Evidence)
}

type lacks struct{ access, permissions lack }

func (v *View) lacks(g nodes.Pool) (found lacks) {
	site, group := v.site(v.s.Get(kinds.Cluster, g.Cluster)), v.signIn(g)
	for _, finding := range judge.Group(site, group, judge.Access, judge.Role, judge.ClusterRole, judge.Pods) {
		switch {
		case finding.Subject == judge.Access, finding.Subject == judge.Role && group.Role.Absent:
			found.access.add(finding)
		case finding.Subject != judge.Pods, finding.Rule == judge.CNIRule:
			found.permissions.add(finding)
		}
	}
	return found
}

// ledger follows access or permissions through one change.
type ledger struct {
	had, has map[string]store.Standing
	losses   *[]string
	// told keeps the instances of a group from repeating its loss, or each other's.
	told map[[2]string]bool
}

func newLedger(had map[string]store.Standing, losses *[]string) ledger {
	return ledger{had, map[string]store.Standing{}, losses, map[[2]string]bool{}}
}

func (l ledger) note(id, group, name string, now lack) {
	l.has[id] = now.standing
	if before, wasThere := l.had[id]; !wasThere || now.standing <= before {
		return
	}
	if problem := strings.Join(now.problems, "; "); !l.told[[2]string{group, problem}] {
		*l.losses, l.told[[2]string{group, problem}] = append(*l.losses, name+": "+problem), true
	}
}

func watchNodes(s *store.Store) {
	signIn, permissions := newLedger(s.HadAccess, &s.AccessLosses), newLedger(s.HadPermissions, &s.PermissionLosses)
	view, answers := Now(s), map[needs]lacks{} // Groups often share a role, and their instances nearly always do.
	ask := func(g nodes.Pool) lacks {
		question := needs{g.Cluster, g.RoleARN, g.Profile, g.EntryType, g.Kind}
		if _, asked := answers[question]; !asked {
			answers[question] = view.lacks(g)
		}
		return answers[question]
	}
	for _, g := range nodes.Groups(s) {
		if s.Get(kinds.Cluster, g.Cluster) != nil && g.Failure == nil {
			signIn.note(g.ID, g.ID, g.Name, ask(g).access)
			permissions.note(g.ID, g.ID, g.Name, ask(g).permissions)
		}
	}
	for _, one := range nodes.SelfManagedInstances(s) {
		if s.Get(kinds.Cluster, one.Cluster) == nil {
			continue
		}
		answer, name := ask(one.Pool), one.Name
		if one.GroupID != "" {
			name += ", on " + one.ID
		}
		signIn.note(one.ID, cmp.Or(one.GroupID, one.ID), name, answer.access)
		permissions.note(one.ID, cmp.Or(one.GroupID, one.ID), name, answer.permissions)
		for _, role := range one.Machine.Roles {
			one.RoleARN = role
			signIn.note(one.ID+" "+role, cmp.Or(one.GroupID, one.ID), name, ask(one.Pool).access)
			permissions.note(one.ID+" "+role, cmp.Or(one.GroupID, one.ID), name, ask(one.Pool).permissions)
		}
	}
	s.HadAccess, s.HadPermissions = signIn.has, permissions.has
}

package rehearsal

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// Update is what a report adds for a stack that has a state.
type Update struct {
	// Changes is nil in a shell, where the CLI shows them.
	Changes []Change `json:"changes"`
	// Impact says what becomes of running nodes, and Notes are what else the components had to say.
	Impact []string `json:"impact"`
	Notes  []string `json:"notes"`
	// Before has the groups as the state has them.
	Before []Group `json:"before"`
}

// Change is one step outside the stack's own bookkeeping.
type Change struct {
	// Op is "create", "update", "replace", "import", "delete", or "forget" for what is deleted only from the state.
	Op   string `json:"op"`
	Type string `json:"type"`
	Name string `json:"name"`
	URN  string `json:"urn"`
	// Properties are those that differ. For aws-auth they are the principals whose rows do.
	Properties []string `json:"properties"`
}

var changing = []apitype.OpType{
	apitype.OpCreate, apitype.OpUpdate, apitype.OpReplace, apitype.OpImport, apitype.OpDelete,
}

func changeOf(step apitype.StepEventMetadata) (_ Change, isChange bool) {
	state, pkg := cmp.Or(step.New, step.Old), sandbox.Kind(step.Type).Pkg()
	if state == nil || !state.Custom || pkg == "pulumi" || pkg == "eks" || !slices.Contains(changing, step.Op) {
		return Change{}, false
	}
	change := Change{
		Op: string(step.Op), Type: line(step.Type), Name: line(resource.URN(step.URN).Name()), URN: line(step.URN),
		Properties: distinct(slices.Sorted(slices.Values(step.Diffs))),
	}
	if len(step.DetailedDiff) > 0 {
		change.Properties = distinct(slices.Sorted(maps.Keys(step.DetailedDiff)))
	}
	if step.Op == apitype.OpDelete && state.RetainOnDelete {
		change.Op = "forget"
	}
	return change, true
}

// isImpact tells the line in which a component says what becomes of running nodes, and why.
func isImpact(said string) bool { return strings.Contains(said, ", because ") }

func isNote(said string) bool { return !isImpact(said) }

// moment is the sandbox as it was before an update.
type moment struct {
	groups []sandbox.Verdict
	// rows has those of each cluster's aws-auth, by their principals.
	rows map[string]map[string]string
}

func (s *session) observe() moment {
	now := moment{s.cloud.WithKarpenterHosts(s.cloud.Verdicts()), map[string]map[string]string{}}
	for _, cluster := range s.cloud.Resources(sandbox.Cluster) {
		now.rows[cluster.ID] = map[string]string{}
		for _, key := range []string{"mapRoles", "mapUsers"} {
			rows, _ := s.cloud.Rows(cluster.ID, key) // The judge tells of a table that cannot be parsed.
			for _, row := range rows {
				slices.Sort(row.Groups)
				now.rows[cluster.ID][row.RoleARN+row.UserARN] = fmt.Sprint(row.Username, row.Groups)
			}
		}
	}
	return now
}

// changedRows compares the tables themselves, since the plugin and EKS both write them with no step to show for it.
func changedRows(before, after moment) (changes []Change) {
	for _, cluster := range slices.Sorted(maps.Keys(before.rows)) {
		was, is := before.rows[cluster], after.rows[cluster]
		var edits []string
		for principal, row := range is {
			if was[principal] == "" {
				edits = append(edits, "adds "+principal)
			} else if was[principal] != row {
				edits = append(edits, "changes "+principal)
			}
		}
		for principal := range was {
			if is != nil && is[principal] == "" {
				edits = append(edits, "removes "+principal)
			}
		}
		if slices.Sort(edits); len(edits) > 0 {
			changes = append(changes, Change{
				Op: "update", Type: "aws-auth", Name: line(cluster), Properties: distinct(edits),
			})
		}
	}
	return changes
}

// compare adds to a report what it means for the stacks as they are today.
func (s *session) compare(report *Report, deployed outcome, now moment, ignored []string) {
	update := &Update{Changes: slices.Clone(deployed.changes), Before: groupsOf(s.today.groups, ignored)}
	slices.SortStableFunc(update.Changes, func(a, b Change) int { return cmp.Compare(a.URN, b.URN) })
	isGuess := slices.ContainsFunc(s.states(), func(state *export) bool {
		return slices.Contains(slices.Collect(maps.Values(state.claimsWithSecrets())), true)
	})
	if !isGuess {
		update.Changes = append(update.Changes, changedRows(s.today, now)...)
	}
	if s.isShell {
		update.Changes = nil
	} else if update.Changes == nil {
		update.Changes = []Change{}
	}
	update.Notes = slices.DeleteFunc(distinct(deployed.notes), isImpact)
	update.Impact = slices.DeleteFunc(distinct(deployed.notes), isNote)
	for _, state := range s.states() {
		update.Impact = append(update.Impact, distinct(state.hiddenRolls(deployed.causes, update.Impact))...)
		report.Assumed = append(report.Assumed, distinct(state.unseen())...)
		if pending := len(state.Deployment.PendingOperations); pending > 0 {
			report.Assumed = append(report.Assumed, fmt.Sprintf("%d interrupted operations had no effect", pending))
		}
	}
	if isGuess {
		report.Assumed = append(report.Assumed, "aws-auth keeps its rows; some are secret, so a change "+hidden)
	}
	report.Update, report.OK = update, len(report.Errors) == 0
	before := update.outcomes()
	for _, g := range report.Groups {
		// A group that is broken today is not this change's fault.
		report.OK = report.OK && (g.Joins || before[g.key()] == judge.DoesNotJoin)
	}
}

func (g Group) key() [3]string { return [3]string{g.Cluster, g.Kind, g.Name} }

// outcomes has the mildest of each name, which two groups share while one replaces the other.
func (u *Update) outcomes() map[[3]string]judge.Outcome {
	outcomes := map[[3]string]judge.Outcome{}
	for _, g := range u.Before {
		if outcomes[g.key()] == "" || g.Joins {
			outcomes[g.key()] = g.Outcome
		}
	}
	return outcomes
}

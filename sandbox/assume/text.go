package assume

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var (
	accountInARN       = regexp.MustCompile(`:iam::(\d{12}):`)
	permissionSetInput = regexp.MustCompile(`(?i)permission_?set["']?\s*[:=(]\s*(?:pulumi\.String\()?["']?([\w+=.@-]+)`)
)

func Prepare(s *store.Store, given *store.Rehearsal) {
	if given == nil {
		return
	}
	s.Rehearsal = &store.Rehearsing{
		Rehearsal: *given, Made: map[store.Identity]bool{}, Assumed: map[store.Identity]string{},
		Unmodelled: map[string]*store.Record{}, MadeUp: map[store.Identity]bool{},
	}
	s.Account = cmp.Or(given.Account, commonest(mentions(s.Rehearsal, accountInARN)), store.Account)
}

// mentions lists what a pattern's last group matches in the program's text, in order.
func mentions(r *store.Rehearsing, pattern *regexp.Regexp) (found []string) {
	for _, match := range pattern.FindAllStringSubmatch(r.Text, -1) {
		found = append(found, match[len(match)-1])
	}
	return found
}

func commonest(items []string) (most string) {
	counts := map[string]int{}
	for _, item := range items {
		if counts[item]++; counts[item] > counts[most] {
			most = item
		}
	}
	return most
}

func PermissionSetsOf(s *store.Store) []string {
	if s.Rehearsal == nil {
		return PermissionSets
	}
	sets := slices.Concat(s.Rehearsal.PermissionSets, mentions(s.Rehearsal, permissionSetInput), PermissionSets)
	// Identity Center tells no two sets apart by letter case.
	slices.SortStableFunc(sets, func(a, b string) int { return cmp.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return slices.CompactFunc(sets, strings.EqualFold)
}

// PermissionSets are those of IAM Identity Center that have a role in the account.
var PermissionSets = []string{"AdministratorAccess", "Developers"}

package judge

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
)

var accessRules = []Rule{
	{"node-access", Access, "The nodes' role has an access entry of their type or, with no entry, a node's row in " +
		"aws-auth, under its ARN without a path.", eksGuide + "access-entries.html", judgeAccess},
}

const (
	linuxEntry, windowsEntry, instanceEntry = "EC2_LINUX", "EC2_WINDOWS", "EC2"

	dnsNameUser, sessionUser = "system:node:{{EC2PrivateDNSName}}", "system:node:{{SessionName}}"
)

// identity is who a node must be to Kubernetes.
type identity struct {
	entryType, username string
	groups              []string
}

func (t *trial) identity() identity {
	switch {
	case t.group.Kind == account.Fargate:
		return identity{"FARGATE_LINUX", sessionUser, []string{"system:nodes", "system:node-proxier"}}
	case t.group.Kind == account.AutoMode, t.boot().Name == boot.ByInstanceID:
		return identity{instanceEntry, sessionUser, []string{"system:nodes"}}
	case t.launch.Image.V.OS == boot.Windows:
		return identity{windowsEntry, dnsNameUser, []string{"system:nodes", "eks:kube-proxy-windows"}}
	}
	return identity{linuxEntry, dnsNameUser, []string{"system:nodes"}}
}

// mayBeNamed reports whether the nodes' name cannot be told, and so might be the one that a user name admits.
func (t *trial) mayBeNamed(username string) bool {
	node := t.boot()
	isHidden := !node.isRead || len(node.Unseen) > 0 || node.Name == boot.ByOverride
	return isHidden && t.group.Kind != account.Fargate && t.group.Kind != account.AutoMode &&
		strings.HasPrefix(username, "system:node:")
}

// naming explains the user name that a node needs.
func (t *trial) naming() string {
	if t.boot().Name == boot.ByInstanceID {
		return "; the user data names each node after its instance's ID"
	}
	return ""
}

func judgeAccess(t *trial) {
	if !need(t, t.group.Role, "the nodes' role") {
		return
	}
	role, entry, want := t.group.Role.V, t.group.Entry, t.identity()
	switch {
	case need(t, entry, "the access entry of role "+role.Name):
		// An entry hides any row.
		t.judgeEntry(role, entry.V, want)
	case !entry.Absent:
	case t.Cluster.Mode == "API":
		t.lacks("role %s has no access entry", role.Name).fix("give it one of type %s", want.entryType)
	case t.BrokenRows != "":
		t.fails("aws-auth cannot be parsed: %s", t.BrokenRows).fix("correct mapRoles")
	case need(t, t.Rows, "aws-auth"):
		t.judgeRow(role, want)
	}
}

func (t *trial) judgeEntry(role account.Role, entry account.Entry, want identity) {
	const again = "delete it, and create one of type %s"
	switch {
	case entry.Stale:
		t.fails("the access entry of role %s belongs to an earlier role of that name", role.Name).
			fix(again, want.entryType)
	case entry.Type == windowsEntry && want.entryType == linuxEntry:
	case entry.Type == instanceEntry && want.entryType == linuxEntry && t.mayBeNamed(sessionUser):
		t.doubts("the access entry of role %s has type EC2, which admits only nodes that are named after their "+
			"instance's ID", role.Name).fix(again, want.entryType)
	case entry.Type == linuxEntry && want.entryType == instanceEntry && t.mayBeNamed(dnsNameUser):
		t.doubts("the access entry of role %s has type %s%s", role.Name, entry.Type, t.naming()).
			fix(again, want.entryType)
	case entry.Type != want.entryType:
		t.fails("the access entry of role %s has type %s, not %s%s", role.Name, entry.Type, want.entryType, t.naming()).
			fix(again, want.entryType)
	case t.group.Kind != account.AutoMode, !need(t, entry.Policies, "the access policies of role "+role.Name):
	case !slices.Contains(entry.Policies.V, "AmazonEKSAutoNodePolicy"):
		t.lacks("the entry of role %s lacks AmazonEKSAutoNodePolicy", role.Name).fix("associate that access policy")
	}
}

// sameSession is for a node's session name, which has nothing in it that the authenticator would escape.
var sameSession = strings.NewReplacer("{{SessionNameRaw}}", "{{SessionName}}")

// composedName adds to an instance's ID, and may spell out the DNS name that some subnets give.
var composedName = regexp.MustCompile(`^system:node:\{\{SessionName(Raw)?\}\}\.`)

// judgeRow takes the last row for the role and ignores letter case, as the authenticator does.
func (t *trial) judgeRow(role account.Role, want identity) {
	arn := account.WithoutPath(role.ARN)
	const fix = "give it an access entry, or a row with rolearn %s, username %s and the groups %s"
	report := func(found *Finding) { found.fix(fix, arn, want.username, strings.Join(want.groups, " and ")) }
	for _, row := range slices.Backward(t.Rows.V) {
		if !strings.EqualFold(row.RoleARN, arn) {
			continue
		}
		isMissing := func(group string) bool { return !slices.Contains(row.Groups, group) }
		const otherName = "the aws-auth row of role %s has a user name that is not %s%s"
		switch {
		case slices.ContainsFunc(want.groups, isMissing):
			report(t.fails("the aws-auth row of role %s is not that of a node of type %s", role.Name, want.entryType))
		case sameSession.Replace(row.Username) == want.username:
		case t.mayBeNamed(row.Username), composedName.MatchString(row.Username):
			report(t.doubts(otherName, role.Name, want.username, t.naming()))
		default:
			report(t.fails(otherName, role.Name, want.username, t.naming()))
		}
		return
	}
	misspelt := func(row account.Row) bool { return strings.HasSuffix(row.RoleARN, "/"+role.Name) }
	if at := slices.IndexFunc(t.Rows.V, misspelt); at >= 0 {
		report(t.lacks("role %s has no access entry and no aws-auth row that matches: %s does not, since a row takes "+
			"the role's ARN without its path", role.Name, t.Rows.V[at].RoleARN))
		return
	}
	report(t.lacks("role %s has no access entry and no aws-auth row", role.Name))
}

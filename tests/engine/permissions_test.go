package engine

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// releasedPermissions are those that docs/ci.md listed in the first release, which deployers may have no more than.
var releasedPermissions = actions(`
	sts:GetCallerIdentity iam:GetRole GetInstanceProfile ec2:Describe* eks:* ssm:GetParameter logs:DescribeLogGroups
	iam:CreateRole DeleteRole UpdateRole UpdateAssumeRolePolicy TagRole UntagRole PutRolePermissionsBoundary
	DeleteRolePermissionsBoundary AttachRolePolicy DetachRolePolicy PutRolePolicy GetRolePolicy DeleteRolePolicy
	List* *InstanceProfile PassRole CreateServiceLinkedRole *OpenIDConnectProvider*
	ec2:CreateSecurityGroup DeleteSecurityGroup AuthorizeSecurityGroup* RevokeSecurityGroup* CreateTags DeleteTags
	CreateLaunchTemplate CreateLaunchTemplateVersion ModifyLaunchTemplate DeleteLaunchTemplate RunInstances
	ImportKeyPair DeleteKeyPair CreatePlacementGroup DeletePlacementGroup autoscaling:*
	kms:DescribeKey CreateGrant CreateKey EnableKeyRotation GetKey* ListResourceTags TagResource ScheduleKeyDeletion
	logs:CreateLogGroup DeleteLogGroup PutRetentionPolicy DeleteRetentionPolicy TagResource ListTagsForResource`)

// actions gives each action the service of the last one that named its own.
func actions(text string) (all []string) {
	service := ""
	for word := range strings.FieldsSeq(text) {
		if own, action, named := strings.Cut(word, ":"); named {
			service, word = own, action
		}
		all = append(all, service+":"+word)
	}
	return all
}

func wasReleased(action string) bool {
	return slices.ContainsFunc(releasedPermissions, func(pattern string) bool {
		matches, _ := path.Match(pattern, action)
		return matches
	})
}

// permission is one row of the manual's tables.
type permission struct {
	// of lists lookups and resources, as in ec2.getSubnet and ec2.LaunchTemplate.
	of, actions []string
	optional    bool
}

var backticked = regexp.MustCompile("`([^`]+)`")

func documentedPermissions(t *testing.T) (rows []permission) {
	manual, err := os.ReadFile("../../docs/ci.md")
	require.NoError(t, err)
	words := func(cell string) (all []string) {
		for _, match := range backticked.FindAllStringSubmatch(cell, -1) {
			all = append(all, match[1])
		}
		return all
	}
	optional := false
	for line := range strings.Lines(string(manual)) {
		if strings.HasPrefix(line, "#") {
			optional = strings.Contains(line, "Optional")
		}
		if cells := strings.Split(line, "|"); len(cells) == 5 {
			rows = append(rows, permission{words(cells[2]), actions(strings.Join(words(cells[3]), " ")), optional})
		}
	}
	return rows
}

var (
	sdkFunction = regexp.MustCompile(`^(New|Get|Lookup)(\w+?)(Output)?$`)
	awsToken    = regexp.MustCompile(`^"aws:(\w+)/\w+:(\w+)"$`)
)

// usedOfAWS names the constructors and lookups of pulumi-aws that a file calls, passes to a call, or names by token.
func usedOfAWS(file *ast.File) (used []string) {
	var modules []string
	for _, imported := range file.Imports {
		if name := strings.Trim(imported.Path.Value, `"`); strings.Contains(name, "/pulumi-aws/") {
			modules = append(modules, path.Base(name))
		}
	}
	for node := range ast.Preorder(file) {
		if literal, isLiteral := node.(*ast.BasicLit); isLiteral && awsToken.MatchString(literal.Value) {
			used = append(used, strings.Replace(awsToken.ReplaceAllString(literal.Value, "$1.$2"), "index", "aws", 1))
		}
		call, isCall := node.(*ast.CallExpr)
		if !isCall {
			continue
		}
		for _, part := range append([]ast.Expr{call.Fun}, call.Args...) {
			module, function, _ := strings.Cut(types.ExprString(part), ".")
			if match := sdkFunction.FindStringSubmatch(function); match != nil && slices.Contains(modules, module) {
				used = append(used, module+"."+map[string]string{"Get": "get", "Lookup": "get"}[match[1]]+match[2])
			}
		}
	}
	return used
}

func TestTheManualListsThePermissionsOfEveryChildAndLookup(t *testing.T) {
	flat, _ := filepath.Glob("../../provider/internal/*/*.go")
	layered, _ := filepath.Glob("../../provider/internal/*/*/*.go")
	var used, listed []string
	for _, source := range slices.Concat(flat, layered) {
		file, err := parser.ParseFile(token.NewFileSet(), source, nil, parser.SkipObjectResolution)
		require.NoError(t, err)
		if !strings.HasSuffix(source, "_test.go") {
			used = append(used, usedOfAWS(file)...)
		}
	}
	for _, row := range documentedPermissions(t) {
		listed = append(listed, row.of...)
		for _, action := range row.actions {
			if service, tagged, tags := strings.Cut(action, ":Tag"); tags {
				assert.Contains(t, row.actions, service+":Untag"+tagged, "a tag can be removed too")
			}
		}
	}
	distinct := func(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }
	assert.ElementsMatch(t, distinct(used), distinct(listed), "A is what the plugin uses, and B what docs/ci.md lists")
}

func TestOnlyTheRemovalOfATagNeedsMoreThanTheReleasedPermissions(t *testing.T) {
	// No program of the first release has these.
	isNew := func(of string) bool { return of == "ec2.VpcEndpoint" || of == "sqs.Queue" }
	var added []string
	for _, row := range documentedPermissions(t) {
		if !row.optional && !slices.ContainsFunc(row.of, isNew) {
			added = append(added, slices.DeleteFunc(row.actions, wasReleased)...)
		}
	}
	forLogKey := []string{"logs:AssociateKmsKey", "logs:DisassociateKmsKey"}
	assert.ElementsMatch(t, []string{"kms:UntagResource", "logs:UntagResource"}, without(added, forLogKey))
}

func TestADeniedCheckWarnsAndTheUpdateGoesOn(t *testing.T) {
	t.Parallel()
	for name, denies := range map[string]func(permission) bool{
		"the permissions of the first release": func(row permission) bool {
			return slices.ContainsFunc(row.actions, func(action string) bool { return !wasReleased(action) })
		},
		"no optional permission": func(row permission) bool { return row.optional },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			for _, row := range documentedPermissions(t) {
				for _, of := range row.of {
					if _, lookup, _ := strings.Cut(of, "."); denies(row) {
						h.Cloud.Fail(sandbox.Match{Op: sandbox.Lookup, Name: lookup}, sandbox.ErrDenied)
					}
				}
			}
			extra, err := h.Cloud.Add(sandbox.SecurityGroup, sandbox.Object{"vpcId": sandbox.DefaultVPC})
			h.Must(err)

			up := h.Up(clusterWith(adminEntry) +
				managed("general", "diskSize: 30", "extraNodeSecurityGroupIds: ["+extra.ID+"]") +
				podIdentity("checkout"))
			h.RequireJoined(2)
			assert.Contains(t, strings.Join(up.Messages("warning"), "\n"), "policies: was not fully checked")
			h.RequireSettled()
		})
	}
}

package importer

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/inventory"
)

// Report says what was written, what was not, and what to do next.
type Report struct {
	Dir, Region string
	// Adopted is what the program states of the cluster.
	Adopted inventory.Cluster
	LeftOut []Omission
}

// adoptedAddress matches a resource of an adopted kind in any module, and no data source. A module may be named data.
const adoptedAddress = `^(module\.[^.[]+(\[[^]]*])?\.)*aws_(eks_|iam_openid_connect_provider\.|cloudwatch_log_group\.)`

// String is for a terminal. Its commands are indented by four spaces, and nothing else is.
func (r Report) String() string {
	var text strings.Builder
	say := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	say("Wrote %s, which adopts %s.", awsread.Clean(filepath.Join(r.Dir, projectFile)), r.summary())
	say("Its first update changes nothing in AWS:\n")
	say("    cd -- %s\n    pulumi stack init\n    pulumi up", quote(r.Dir))
	say("\nLeft out, and left as it is:")
	for _, omission := range r.LeftOut {
		say("  - %s: %s.", awsread.Clean(omission.What), awsread.Clean(omission.Why))
	}
	say("\nAfter that update, make the old tool let go. Until it has, it can undo your edits or delete the cluster.")
	if tags := r.Adopted.Tags; tags[birthTag] != "" || strings.HasSuffix(tags["Name"], "-eksCluster") {
		say("\nA Pulumi stack made this cluster. If you still have that stack, keep it and drop this project.")
		say("Otherwise `pulumi stack rm --force` forgets it, and deletes nothing.")
	}
	say("\nWith Terraform or OpenTofu, run this where the configuration is. It deletes nothing:\n")
	say("    for id in \\")
	for _, id := range r.terraformIDs() {
		say("      %s \\", quote(id))
	}
	say(`    ; do terraform state list -id="$id"; done |`)
	say(`      grep -E '%s' |`, adoptedAddress)
	say(`      sort | while read -r address; do terraform state rm "$address"; done`)
	say("\nThen remove those from the configuration, but keep the roles, security groups, keys and templates.")
	say("Removing a whole module would delete those. To give them up too, run `terraform state rm` on the module.")

	say("\nWith eksctl or CloudFormation, never run `eksctl delete`. Give every resource in each stack's template")
	say("\"DeletionPolicy\": \"Retain\", and update the stack with that. Only then can it be deleted.")
	if stacks := r.stacks(); len(stacks) > 0 {
		say("These print the templates:\n")
		for _, stack := range stacks {
			say("    aws cloudformation get-template %s %s --query TemplateBody",
				quote("--region="+r.Region), quote("--stack-name="+stack))
		}
	}
	return text.String()
}

// quote makes a text one word of a shell, with nothing in it that a terminal would act on.
func quote(text string) string {
	// Only a NUL cannot be quoted, and no argument can hold one.
	word, _ := syntax.Quote(strings.ReplaceAll(text, "\x00", ""), syntax.LangBash)
	return word
}

func (r Report) summary() string {
	c := r.Adopted
	parts := []string{"the cluster " + awsread.Clean(c.Name)}
	count := func(n int, one, many string) {
		if n == 1 {
			parts = append(parts, "1 "+one)
		} else if n > 1 {
			parts = append(parts, fmt.Sprint(n, " ", many))
		}
	}
	count(len(c.Groups), "managed group", "managed groups")
	count(len(c.Profiles), "Fargate profile", "Fargate profiles")
	count(len(c.Addons), "add-on", "add-ons")
	count(len(c.Entries), "access entry", "access entries")
	count(len(c.Identities), "pod identity", "pod identities")
	if c.OIDCProvider != "" {
		parts = append(parts, "the OIDC provider")
	}
	return strings.Join(parts, ", ") + " and any log group that it has"
}

// terraformIDs are those by which Terraform knows what is adopted, whatever addresses a configuration gave it.
func (r Report) terraformIDs() []string {
	c := r.Adopted
	ids := []string{c.Name, "/aws/eks/" + c.Name + "/cluster"}
	if c.OIDCProvider != "" {
		ids = append(ids, c.OIDCProvider)
	}
	for _, group := range c.Groups {
		ids = append(ids, c.Name+":"+group.Name)
	}
	for _, profile := range c.Profiles {
		ids = append(ids, c.Name+":"+profile.Name)
	}
	for _, addon := range c.Addons {
		ids = append(ids, c.Name+":"+addon.Name)
	}
	for _, entry := range c.Entries {
		ids = append(ids, c.Name+":"+entry.PrincipalARN)
		for _, policy := range entry.Policies {
			ids = append(ids, c.Name+"#"+entry.PrincipalARN+"#"+policy.ARN)
		}
	}
	for _, identity := range c.Identities {
		ids = append(ids, identity.ID)
	}
	return slices.Compact(sorted(ids))
}

// stacks are those of CloudFormation that the tags name, or that eksctl's own tags imply.
func (r Report) stacks() (stacks []string) {
	c := r.Adopted
	add := func(named string, tags inventory.Tags, tag, suffix string) {
		if tags["alpha.eksctl.io/"+tag] != "" {
			named = cmp.Or(named, "eksctl-"+c.Name+"-"+suffix)
		}
		if named != "" {
			stacks = append(stacks, named)
		}
	}
	add(c.Stack, c.Tags, "cluster-name", "cluster")
	for _, group := range c.Groups {
		add(group.Stack, group.Tags, "nodegroup-name", "nodegroup-"+group.Name)
	}
	for _, profile := range c.Profiles {
		add(profile.Stack, nil, "", "")
	}
	for _, addon := range c.Addons {
		add(addon.Stack, nil, "", "")
	}
	for _, entry := range c.Entries {
		add(entry.Stack, nil, "", "")
	}
	for _, identity := range c.Identities {
		add(identity.Stack, nil, "", "")
	}
	return slices.Compact(sorted(stacks))
}

package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/pulumieksgo/pulumi-eks-go/rehearsal"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

// command is the command line.
type command struct {
	rehearsal.Options
	verb   string
	asJSON bool
	flags  *pflag.FlagSet
}

// pairs is a flag that takes NAME=VALUE, any number of times. A value may hold commas.
type pairs map[string]string

func (pairs) String() string { return "" }
func (pairs) Type() string   { return "" }

func (p pairs) Set(text string) error {
	name, value, isPair := strings.Cut(text, "=")
	if !isPair || strings.TrimSpace(name) == "" {
		return errors.New("write it as NAME=VALUE")
	}
	p[strings.TrimSpace(name)] = value
	return nil
}

var (
	accountID = regexp.MustCompile(`^(\d{12})?$`)
	vpcID     = regexp.MustCompile(`^(vpc-[0-9a-f]{8,17})?$`)
	releases  = map[string]string{"6": schemas.AWS6, "7": schemas.AWS7}
)

func parse(args []string) (command, error) {
	c := command{flags: pflag.NewFlagSet("pulumi-eks-sandbox", pflag.ContinueOnError)}
	c.Progress, c.Config, c.References, c.Existing.Images = os.Stderr, pairs{}, pairs{}, pairs{}
	f, has := c.flags, &c.Existing
	f.SortFlags, f.Usage = false, func() {}
	f.StringVarP(&c.Stack, "stack", "s", "",
		"take the plain configuration of the stack `NAME`; secrets become placeholders")
	f.StringArrayVar(&c.States, "from", nil, "start with the state in `FILE`, from pulumi stack export")
	f.StringVar(&c.AccountFile, "account-file", "",
		"take the network and the roles from `FILE`, from pulumi-eks doctor --save")
	f.VarP(pairs(c.Config), "config", "c", "set `KEY=VALUE`; a list or an object is written as JSON")
	f.Var(pairs(c.References), "stack-reference", "give another stack's outputs, as `ORG/PROJECT/STACK=FILE` or =JSON")
	f.StringSliceVar(&c.Allowed, "allow-provider", nil,
		"run the provider `NAME` for real; \"dynamic\" is the dynamic ones")
	f.BoolVar(&c.IgnoreEnvironment, "ignore-environment", false, "go on without the stack's ESC environments")
	f.StringSliceVar(&has.Clusters, "cluster", nil, "assume that the cluster `NAME` exists")
	f.StringVar(&c.VPC, "vpc", "", "assume that the program's subnets are in the VPC `ID`")
	f.StringSliceVar(&has.PermissionSets, "permission-set", nil, "assume that the permission set `NAME` has a role")
	f.Var(pairs(has.Images), "image", "give an image's real name, as `ID=NAME`")
	f.StringVar(&has.Account, "account", "", "act as the account `ID`, and not the one in the program's ARNs")
	major := f.String("aws", "", "act as pulumi-aws `6 or 7` where the program asks for no version (default 7)")
	f.StringSliceVar(&c.IgnoredRules, "ignore-rule", nil, "leave out the findings of the rule `ID`")
	f.BoolVar(&c.asJSON, "json", false, "print the report as JSON")
	f.BoolVarP(&c.Verbose, "verbose", "v", false, "show all that the Pulumi CLI prints")
	wantsVersion := f.Bool("version", false, "print the version")

	err := f.Parse(args)
	c.verb, c.Dirs, c.AWS = cmp.Or(f.Arg(0), "help"), []string{"."}, releases[strings.TrimPrefix(*major, "v")]
	if f.NArg() > 1 {
		c.Dirs = f.Args()[1:]
	}
	unknown := slices.IndexFunc(c.IgnoredRules, func(id string) bool { return !slices.Contains(rehearsal.Rules(), id) })
	switch {
	case errors.Is(err, pflag.ErrHelp):
		c.verb = "help"
	case err != nil:
		return c, fmt.Errorf("%w; see --help", err)
	case *wantsVersion:
		c.verb = "version"
	case unknown >= 0:
		return c, fmt.Errorf("--ignore-rule: there is no rule %q; the rules are %s",
			c.IgnoredRules[unknown], strings.Join(rehearsal.Rules(), ", "))
	case c.AWS == "" && *major != "":
		return c, errors.New("--aws must be 6 or 7")
	case !vpcID.MatchString(c.VPC):
		return c, errors.New("--vpc must be an ID such as vpc-0a1b2c3d")
	case !accountID.MatchString(has.Account):
		return c, errors.New("--account must be 12 digits")
	}
	return c, nil
}

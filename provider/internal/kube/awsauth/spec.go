package awsauth

import (
	"fmt"
	"slices"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumieksgo/pulumi-eks-go/internal/kubeapi"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

const (
	// outputFound lists the ARNs whose rows were there before the claim, for when the ledger is gone.
	outputFound = "found"
	// outputDrift lists the inputs that the last refresh found the cluster to disagree with.
	outputDrift = "drift"
)

// Inputs are those of a Claim.
type Inputs struct {
	Kubeconfig      input.Value[string]    `pulumi:"kubeconfig,required"`
	Cluster         input.Value[string]    `pulumi:"cluster,required"`
	Owner           input.Value[string]    `pulumi:"owner,required"`
	Roles           input.Value[[]Mapping] `pulumi:"roles"`
	Users           input.Value[[]Mapping] `pulumi:"users"`
	TakeOver        input.Value[bool]      `pulumi:"takeOver"`
	Proxy           input.Value[string]    `pulumi:"proxy"`
	PrivateEndpoint input.Value[bool]      `pulumi:"privateEndpoint"`
}

// Mapping is a Row as an input.
type Mapping struct {
	ARN      input.Value[string]   `pulumi:"arn,required"`
	Username input.Value[string]   `pulumi:"username,verbatim"`
	Groups   input.Value[[]string] `pulumi:"groups,verbatim"`
}

// spec is a claim's inputs, or its state.
type spec struct {
	Inputs
	Found      []string `pulumi:"found"`
	Drift      []string `pulumi:"drift"`
	connection kubeapi.Connection
	entry      entry
}

// decode reads inputs or state. An unknown value reads as empty, and is not a failure.
func (c Claim) decode(id string, props property.Map) (spec, []p.CheckFailure) {
	s, problems := input.Decode[spec](props)
	s.connection = kubeapi.Connection{Kubeconfig: s.Kubeconfig.V, Proxy: s.Proxy.V, AWS: c.aws}
	s.entry = entry{
		ID: id, Owner: s.Owner.V, TakeOver: s.TakeOver.V,
		Roles: lastRows(s.Roles.V, s.Found), Users: lastRows(s.Users.V, s.Found),
	}
	if err := kubeapi.CheckProxy(s.Proxy.V); err != nil {
		problems.Refuse(s.Proxy, "%v", err)
	}
	if _, err := renderLedger([]entry{s.entry}); err != nil {
		problems.Refuse(s.Roles, "%v", err)
	}

	var failures []p.CheckFailure
	for _, problem := range problems {
		// A milder problem, such as an empty group, is for the component to judge.
		if problem.Severity == input.Refusal {
			failures = append(failures, p.CheckFailure{Property: problem.Path, Reason: problem.Reason})
		}
	}
	return s, failures
}

// decodeValid is decode for the operations that come after Check.
func (c Claim) decodeValid(id string, props property.Map) (spec, error) {
	s, failures := c.decode(id, props)
	if len(failures) > 0 {
		return s, fmt.Errorf("%s: %s", failures[0].Property, failures[0].Reason)
	}
	return s, nil
}

// state returns the outputs: the inputs as they came, secrets included, and what the write found.
func state(inputs property.Map, written entry) property.Map {
	var found []string
	for _, row := range slices.Concat(written.Roles, written.Users) {
		if row.Found {
			found = append(found, row.key())
		}
	}
	secret := inputs.Get(roles.input).HasSecrets() || inputs.Get(users.input).HasSecrets()
	return withTexts(inputs, outputFound, found, secret)
}

func withTexts(props property.Map, name string, texts []string, secret bool) property.Map {
	if len(texts) == 0 {
		return props.Delete(name)
	}
	return props.Set(name, input.Write(texts).WithSecret(secret))
}

// lastRows returns one row for each principal: its last, as in aws-auth itself.
func lastRows(given []Mapping, found []string) []claimedRow {
	var rows []claimedRow
	position := map[string]int{}
	for _, item := range given {
		row := Row{ARN: withoutRolePath(item.ARN.V), Username: item.Username.V, Groups: item.Groups.V}
		if _, seen := position[row.key()]; !seen {
			position[row.key()] = len(rows)
			rows = append(rows, claimedRow{})
		}
		rows[position[row.key()]] = claimedRow{row, slices.Contains(found, row.key())}
	}
	return rows
}

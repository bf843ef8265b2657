package awsauth

import (
	"fmt"
	"slices"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/kube/kubeapi"
)

const (
	inputKubeconfig      = "kubeconfig"
	inputCluster         = "cluster"
	inputOwner           = "owner"
	inputTakeOver        = "takeOver"
	inputProxy           = "proxy"
	inputPrivateEndpoint = "privateEndpoint"

	// outputFound lists the ARNs whose rows were there before the claim, for when the ledger is gone.
	outputFound = "found"
	// outputDrift lists the inputs that the last refresh found the cluster to disagree with.
	outputDrift = "drift"
)

var inputNames = []string{
	inputKubeconfig, inputCluster, inputOwner, roles.input, users.input,
	inputTakeOver, inputProxy, inputPrivateEndpoint,
}

// connection is how to reach the cluster that has an ARN.
type connection struct {
	kubeapi.Connection
	cluster string
}

// spec is a claim's inputs, or its state.
type spec struct {
	connection
	entry
	privateEndpoint bool
	drift           []string
}

// properties are a spec as the engine holds it.
type properties struct {
	Kubeconfig      input.Value[string] `pulumi:"kubeconfig,required"`
	Cluster         input.Value[string] `pulumi:"cluster,required"`
	Owner           input.Value[string] `pulumi:"owner,required"`
	Roles           []rowProperties     `pulumi:"roles"`
	Users           []rowProperties     `pulumi:"users"`
	TakeOver        bool                `pulumi:"takeOver"`
	Proxy           string              `pulumi:"proxy"`
	PrivateEndpoint bool                `pulumi:"privateEndpoint"`
	Found           []string            `pulumi:"found"`
	Drift           []string            `pulumi:"drift"`
}

type rowProperties struct {
	ARN      input.Value[string] `pulumi:"arn,required"`
	Username string              `pulumi:"username,verbatim"`
	Groups   []string            `pulumi:"groups,verbatim"`
}

// decode reads inputs or state. An unknown value reads as empty, and is not a failure.
func decode(id string, props property.Map) (spec, []p.CheckFailure) {
	given, problems := input.Decode[properties](props)
	s := spec{
		connection: connection{
			Connection: kubeapi.Connection{Kubeconfig: given.Kubeconfig.V, Proxy: given.Proxy},
			cluster:    given.Cluster.V,
		},
		entry: entry{
			ID:       id,
			Owner:    given.Owner.V,
			TakeOver: given.TakeOver,
			Roles:    lastRows(given.Roles, given.Found),
			Users:    lastRows(given.Users, given.Found),
		},
		privateEndpoint: given.PrivateEndpoint,
		drift:           given.Drift,
	}
	if err := kubeapi.CheckProxy(s.Proxy); err != nil {
		problems.Refuse(input.Path(inputProxy), "%v", err)
	}
	if _, err := renderLedger([]entry{s.entry}); err != nil {
		problems.Refuse(input.Path(roles.input), "%v", err)
	}

	var failures []p.CheckFailure
	for _, problem := range problems {
		// A milder problem, such as an empty group, is for the component to judge by its cluster's defaults.
		if problem.Severity == input.Refusal {
			failures = append(failures, p.CheckFailure{Property: problem.Path, Reason: problem.Reason})
		}
	}
	return s, failures
}

// decodeValid is decode for the operations that come after Check.
func (c Claim) decodeValid(id string, props property.Map) (spec, error) {
	s, failures := decode(id, props)
	s.AWS = c.aws
	if len(failures) > 0 {
		return s, fmt.Errorf("%s: %s", failures[0].Property, failures[0].Reason)
	}
	return s, nil
}

// state returns the outputs: the inputs as they came, secrets included, and what the write found.
func state(inputs property.Map, recorded entry) property.Map {
	var found []string
	for _, row := range slices.Concat(recorded.Roles, recorded.Users) {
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
	var values []property.Value
	for _, text := range texts {
		values = append(values, property.New(text))
	}
	return props.Set(name, property.New(values).WithSecret(secret))
}

// lastRows returns one row for each principal: its last, as in aws-auth itself.
func lastRows(given []rowProperties, found []string) []claimedRow {
	var rows []claimedRow
	position := map[string]int{}
	for _, item := range given {
		row := Row{ARN: withoutRolePath(item.ARN.V), Username: item.Username, Groups: item.Groups}
		if _, seen := position[row.key()]; !seen {
			position[row.key()] = len(rows)
			rows = append(rows, claimedRow{})
		}
		rows[position[row.key()]] = claimedRow{row, slices.Contains(found, row.key())}
	}
	return rows
}

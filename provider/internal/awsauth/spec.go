package awsauth

import (
	"fmt"
	"slices"
	"strings"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/kubeapi"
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

// decode reads inputs or state. An unknown value reads as empty, and is not a failure.
func decode(id string, props property.Map) (spec, []p.CheckFailure) {
	var d decoder
	found := d.texts(outputFound, props.Get(outputFound))
	s := spec{
		connection: connection{
			Connection: kubeapi.Connection{
				Kubeconfig: d.required(inputKubeconfig, props.Get(inputKubeconfig)),
				Proxy:      strings.TrimSpace(d.text(inputProxy, props.Get(inputProxy))),
			},
			cluster: d.required(inputCluster, props.Get(inputCluster)),
		},
		entry: entry{
			ID:       id,
			Owner:    d.required(inputOwner, props.Get(inputOwner)),
			TakeOver: d.flag(inputTakeOver, props.Get(inputTakeOver)),
			Roles:    d.rows(roles, props.Get(roles.input), found),
			Users:    d.rows(users, props.Get(users.input), found),
		},
		privateEndpoint: d.flag(inputPrivateEndpoint, props.Get(inputPrivateEndpoint)),
		drift:           d.texts(outputDrift, props.Get(outputDrift)),
	}
	if err := kubeapi.CheckProxy(s.Proxy); err != nil {
		d.fail(inputProxy, err.Error())
	}
	if _, err := renderLedger([]entry{s.entry}); err != nil {
		d.fail(roles.input, err.Error())
	}
	return s, d.failures
}

// decodeValid is decode for the operations that come after Check.
func decodeValid(id string, props property.Map) (spec, error) {
	s, failures := decode(id, props)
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

type decoder struct{ failures []p.CheckFailure }

func (d *decoder) fail(path, reason string) {
	d.failures = append(d.failures, p.CheckFailure{Property: path, Reason: reason})
}

// has reports whether v is there, known and of the right type.
func (d *decoder) has(path string, v property.Value, rightType bool, want string) bool {
	if !rightType && !v.IsNull() && !v.IsComputed() {
		d.fail(path, "must be "+want)
	}
	return rightType
}

func (d *decoder) flag(path string, v property.Value) bool {
	return d.has(path, v, v.IsBool(), "true or false") && v.AsBool()
}

func (d *decoder) text(path string, v property.Value) string {
	if !d.has(path, v, v.IsString(), "a string") {
		return ""
	}
	return v.AsString()
}

func (d *decoder) required(path string, v property.Value) string {
	text := strings.TrimSpace(d.text(path, v))
	if text == "" && (v.IsNull() || v.IsString()) {
		d.fail(path, "is required")
	}
	return text
}

func (d *decoder) list(path string, v property.Value) []property.Value {
	if !d.has(path, v, v.IsArray(), "a list") {
		return nil
	}
	return v.AsArray().AsSlice()
}

func (d *decoder) texts(path string, v property.Value) []string {
	var texts []string
	for i, item := range d.list(path, v) {
		texts = append(texts, d.text(fmt.Sprintf("%s[%d]", path, i), item))
	}
	return texts
}

// rows returns one row for each principal: its last, as in aws-auth itself.
func (d *decoder) rows(s section, v property.Value, found []string) []claimedRow {
	var rows []claimedRow
	position := map[string]int{}
	for i, item := range d.list(s.input, v) {
		path := fmt.Sprintf("%s[%d]", s.input, i)
		if !d.has(path, item, item.IsMap(), "an object with arn, username and groups") {
			continue
		}
		fields := item.AsMap()
		row := Row{
			ARN:      withoutRolePath(d.required(path+".arn", fields.Get("arn"))),
			Username: d.text(path+".username", fields.Get("username")),
			Groups:   d.texts(path+".groups", fields.Get("groups")),
		}
		if _, seen := position[row.key()]; !seen {
			position[row.key()] = len(rows)
			rows = append(rows, claimedRow{})
		}
		rows[position[row.key()]] = claimedRow{row, slices.Contains(found, row.key())}
	}
	return rows
}

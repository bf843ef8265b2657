package server

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/assume"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/provider"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func (p *Provider) Invoke(ctx context.Context, req *rpc.InvokeRequest) (*rpc.InvokeResponse, error) {
	configured := *instance(ctx).Load()
	pkg := provider.SchemaOf(configured, p.Pkg)
	function, ok := pkg.Functions[req.GetTok()]
	if !ok {
		return nil, fmt.Errorf("the sandbox has no lookup %s", req.GetTok())
	}
	name := kinds.Kind(req.GetTok()).Short()
	q := store.Query{Store: p.Cloud, Args: props.FromWire(req.GetArgs()), Provider: configured}
	k := provider.Checker{Pkg: pkg, Lenient: configured.Lenient}
	if k.Object("", function.Inputs.Properties, function.Inputs.Required, q.Args); len(k.Failures) > 0 {
		return nil, fmt.Errorf("invoking %s: %s", req.GetTok(), strings.Join(k.Failures, "; "))
	}
	defer q.Lock()()
	var result props.Object
	err := q.Admit(ctx, store.Call{Op: store.Lookup, Name: name, Args: q.Args, Provider: q.Provider})
	if err == nil {
		result, err = assume.Answer(q, name)
	}
	if err != nil {
		// The real provider's errors end in blank lines too.
		return nil, fmt.Errorf("invoking %s: 1 error occurred:\n\t* %w%s", req.GetTok(), err, "\n\n")
	}
	result = result.Clone()
	result.Fill(q.Args)
	result.Fill(props.Object{"id": q.Provider.Region, "region": q.Provider.Region})
	result = reshape(pkg, *function.ReturnType.ObjectTypeSpec, result)
	if name == "getParameter" {
		result["value"] = props.Object{sig.Key: sig.Secret, "value": result["value"]}
	}
	return &rpc.InvokeResponse{Return: props.ToWire(result)}, nil
}

// reshape keeps the fields that a data source has. There every block is a list with a plural name, and what is
// missing is empty.
func reshape(pkg *schema.PackageSpec, t schema.ObjectTypeSpec, source props.Object) props.Object {
	result := props.Object{}
	for name, property := range t.Properties {
		value := source[name]
		for _, ending := range [][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}} {
			if stem, plural := strings.CutSuffix(name, ending[0]); plural && value == nil && property.Items != nil {
				value = source[stem+ending[1]]
			}
		}
		if value != nil || property.Items != nil || slices.Contains(t.Required, name) {
			result[name] = reshapeValue(pkg, property.TypeSpec, value)
		}
	}
	return result
}

func reshapeValue(pkg *schema.PackageSpec, t schema.TypeSpec, value any) any {
	if block, ok := schemas.Object(pkg, t); ok {
		return reshape(pkg, block, props.AsObject(value))
	}
	if t.Items != nil {
		items, isList := value.([]any)
		if !isList && props.IsSet(value) {
			items = []any{value}
		}
		reshaped := make([]any, len(items))
		for i, item := range items {
			reshaped[i] = reshapeValue(pkg, *t.Items, item)
		}
		return reshaped
	}
	if value == nil {
		value = ""
	}
	converted, _ := provider.Scalar(t.Type, value)
	return converted
}

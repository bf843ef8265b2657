package output

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// The SDK wants a Resource wherever the engine wants only a URN. These types stand in for
// resources that another construct registered, without the round trip that would fetch one.
type (
	customResource struct {
		pulumi.CustomResourceState
		ref input.Ref
	}
	componentResource struct {
		pulumi.ResourceState
		ref input.Ref
	}
	providerResource struct {
		pulumi.ProviderResourceState
		ref input.Ref
	}
)

func (r *customResource) URN() pulumi.URNOutput    { return pulumi.URN(r.ref.URN).ToURNOutput() }
func (r *customResource) ID() pulumi.IDOutput      { return id(r.ref) }
func (r *componentResource) URN() pulumi.URNOutput { return pulumi.URN(r.ref.URN).ToURNOutput() }
func (r *providerResource) URN() pulumi.URNOutput  { return pulumi.URN(r.ref.URN).ToURNOutput() }
func (r *providerResource) ID() pulumi.IDOutput    { return id(r.ref) }

func id(ref input.Ref) pulumi.IDOutput {
	meta := input.Meta{Given: true, Unknown: !ref.ID.Known()}
	return As[pulumi.IDOutput](input.Value[pulumi.ID]{V: pulumi.ID(ref.ID.V), Meta: meta})
}

// Resource stands in for the resource with a URN, as a parent or a dependency.
func Resource(resource urn.URN) pulumi.Resource {
	return &customResource{ref: input.Ref{URN: resource}}
}

// resources is Resource for each URN that is not empty.
func resources(urns ...urn.URN) (all []pulumi.Resource) {
	for _, resource := range urns {
		if resource != "" {
			all = append(all, Resource(resource))
		}
	}
	return all
}

// DependsOn orders a resource after others.
func DependsOn(urns ...urn.URN) pulumi.ResourceOption { return pulumi.DependsOn(resources(urns...)) }

// Provider makes a resource use the provider referred to. An absent reference changes nothing.
func Provider(ref input.Value[input.Ref]) pulumi.ResourceOption {
	if !ref.Known() {
		return pulumi.Composite()
	}
	return pulumi.ProviderMap(map[string]pulumi.ProviderResource{
		string(ref.V.URN.Type().Name()): &providerResource{ref: ref.V},
	})
}

func reference(ref input.Ref) pulumi.Resource {
	if ref.ID.Absent() {
		return &componentResource{ref: ref}
	}
	return &customResource{ref: ref}
}

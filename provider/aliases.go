package provider

import (
	"cmp"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

// formerURNs spells out a component's aliases. What an alias leaves out is as it is now.
func formerURNs(req *rpc.ConstructRequest) (all []urn.URN) {
	for _, alias := range req.GetAliases() {
		if whole := urn.URN(alias.GetUrn()); whole.IsValid() {
			all = append(all, whole)
			continue
		}
		spec := alias.GetSpec()
		var parentType tokens.Type
		parent := urn.URN(cmp.Or(spec.GetParentUrn(), req.GetParent()))
		if parent.IsValid() && !spec.GetNoParent() && parent.QualifiedType() != resource.RootStackType {
			parentType = parent.QualifiedType()
		}
		all = append(all, urn.New(
			tokens.QName(cmp.Or(spec.GetStack(), req.GetStack())),
			tokens.PackageName(cmp.Or(spec.GetProject(), req.GetProject())),
			parentType,
			tokens.Type(cmp.Or(spec.GetType(), req.GetType())),
			cmp.Or(spec.GetName(), req.GetName()),
		))
	}
	return all
}

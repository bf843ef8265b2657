package main

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-mux/tf5to6server"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/proto"
	pfbridge "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	shim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
	pulumischema "github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
)

// half is the part of the provider that one half of the bridge serves.
type half struct {
	tfprotov5.GetProviderSchemaResponse
	// resources and lookups hold Pulumi's tokens, by Terraform's names.
	resources, lookups map[string]string
}

func newHalf(settings *tfprotov5.Schema) *half {
	h := &half{resources: map[string]string{}, lookups: map[string]string{}}
	h.Provider = settings
	h.ResourceSchemas, h.DataSourceSchemas = map[string]*tfprotov5.Schema{}, map[string]*tfprotov5.Schema{}
	return h
}

// newProvider serves each type of a Pulumi schema through its half of the bridge.
func newProvider(ctx context.Context, terraform tfprotov5.ProviderServer, schemaText []byte) (*mux, error) {
	var spec pulumischema.PackageSpec
	if err := json.Unmarshal(schemaText, &spec); err != nil {
		return nil, err
	}
	all, err := terraform.GetProviderSchema(ctx, &tfprotov5.GetProviderSchemaRequest{})
	if err != nil {
		return nil, err
	}
	sdk, framework := newHalf(all.Provider), newHalf(all.Provider)
	m := &mux{onFramework: map[string]bool{}}
	halfOf := func(name, token string) *half {
		if m.onFramework[token] = slices.Contains(onFramework, name); m.onFramework[token] {
			return framework
		}
		return sdk
	}
	for token := range spec.Resources {
		name, err := terraformName(token, all.ResourceSchemas)
		if err != nil {
			return nil, err
		}
		h := halfOf(name, token)
		h.resources[name], h.ResourceSchemas[name] = token, all.ResourceSchemas[name]
	}
	for token := range spec.Functions {
		name, err := terraformName(token, all.DataSourceSchemas)
		if err != nil {
			return nil, err
		}
		h := halfOf(name, token)
		h.lookups[name], h.DataSourceSchemas[name] = token, all.DataSourceSchemas[name]
	}

	// A schema with no version suits whichever release another package's schema refers to.
	unversioned := spec
	unversioned.Version = ""
	served, err := json.Marshal(unversioned)
	if err != nil {
		return nil, err
	}
	onSDK := newRemote(sdk.sdkSchemas(), terraform)
	info := sdk.info(&spec, onSDK)
	m.ResourceProviderServer = tfbridge.NewProvider(ctx, nil, spec.Name, spec.Version, onSDK, info, served)
	v6, err := tf5to6server.UpgradeServer(ctx, func() tfprotov5.ProviderServer { return partOf{terraform, framework} })
	if err != nil {
		return nil, err
	}
	m.framework, err = pfbridge.NewProviderServer(ctx, nil, framework.info(&spec, proto.New(ctx, v6)),
		pfbridge.ProviderMetadata{PackageSchema: served})
	return m, err
}

func (h *half) sdkSchemas() *schema.Provider {
	p := &schema.Provider{
		Schema:       blockSchema(h.Provider.Block).Schema,
		ResourcesMap: map[string]*schema.Resource{}, DataSourcesMap: map[string]*schema.Resource{},
	}
	for name, s := range h.ResourceSchemas {
		p.ResourcesMap[name] = resourceSchema(s)
	}
	for name, s := range h.DataSourceSchemas {
		p.DataSourcesMap[name] = blockSchema(s.Block)
	}
	return p
}

func (h *half) info(spec *pulumischema.PackageSpec, p shim.Provider) tfbridge.ProviderInfo {
	info := tfbridge.ProviderInfo{
		P: p, Name: spec.Name, Version: spec.Version, MetadataInfo: tfbridge.NewProviderMetadata(nil),
		Config:    settingsInfo(),
		Resources: map[string]*tfbridge.ResourceInfo{}, DataSources: map[string]*tfbridge.DataSourceInfo{},

		EnableZeroDefaultSchemaVersion: true, EnableAccurateBridgePreview: true, EnableAccuratePFBridgePreview: true,
	}
	for name, token := range h.resources {
		fields := p.ResourcesMap().Get(name).Schema()
		info.Resources[name] = &tfbridge.ResourceInfo{
			Tok: tokens.Type(token), Fields: fieldNames(spec, fields, spec.Resources[token].Properties),
		}
		amend(name, info.Resources[name], fields)
	}
	for name, token := range h.lookups {
		fields, result := p.DataSourcesMap().Get(name).Schema(), spec.Functions[token].ReturnType.ObjectTypeSpec
		info.DataSources[name] = &tfbridge.DataSourceInfo{
			Tok: tokens.ModuleMember(token), Fields: fieldNames(spec, fields, result.Properties),
		}
	}
	return info
}

// partOf shows the framework's half only its own types.
type partOf struct {
	tfprotov5.ProviderServer
	half *half
}

func (p partOf) GetProviderSchema(
	context.Context, *tfprotov5.GetProviderSchemaRequest,
) (*tfprotov5.GetProviderSchemaResponse, error) {
	return &p.half.GetProviderSchemaResponse, nil
}

// ConfigureProvider leaves the one process to the SDK's half.
func (partOf) ConfigureProvider(
	context.Context, *tfprotov5.ConfigureProviderRequest,
) (*tfprotov5.ConfigureProviderResponse, error) {
	return &tfprotov5.ConfigureProviderResponse{}, nil
}

package main

import (
	"context"
	"errors"
	"sync"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/go-cty/cty/msgpack"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	shim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/diagnostics"
	sdkv2 "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/sdk-v2"
)

// remote is the bridge's shim for Terraform's SDK, on a provider in another process. The shim already speaks the
// protocol to plan, apply, read and import. This sends it the rest: settings, validation and lookups.
type remote struct {
	shim.ProviderWithRawStateSupport
	schemas *schema.Provider
	server  tfprotov5.ProviderServer

	configuring sync.Mutex
	settings    cty.Value
}

func newRemote(schemas *schema.Provider, server tfprotov5.ProviderServer) *remote {
	local := sdkv2.NewProviderOn(schemas, planner{server, schemas.ResourcesMap})
	return &remote{ProviderWithRawStateSupport: local, schemas: schemas, server: server}
}

// Configure takes effect once. The engine would start a process for each provider, and here they all share one.
func (r *remote) Configure(ctx context.Context, c shim.ResourceConfig) error {
	r.configuring.Lock()
	defer r.configuring.Unlock()
	withID, err := sdkv2.ConfigValue(&schema.Resource{Schema: r.schemas.Schema}, c)
	if err != nil {
		return err
	}
	fields := withID.AsValueMap()
	delete(fields, "id")
	settings := cty.ObjectVal(fields)
	if !r.settings.IsNull() {
		if !r.settings.RawEquals(settings) {
			return errors.New("this bridge serves one set of AWS settings, and the program has a second")
		}
		return nil
	}
	packed, err := msgpack.Marshal(settings, schema.InternalMap(r.schemas.Schema).CoreConfigSchema().ImpliedType())
	if err != nil {
		return err
	}
	response, err := r.server.ConfigureProvider(ctx, &tfprotov5.ConfigureProviderRequest{
		Config: &tfprotov5.DynamicValue{MsgPack: packed},
	})
	if err != nil {
		return err
	}
	if _, errs := sorted(response.Diagnostics); len(errs) > 0 {
		return errors.Join(errs...)
	}
	r.settings = settings
	return nil
}

func (r *remote) Diff(
	ctx context.Context, name string, state shim.InstanceState, c shim.ResourceConfig, options shim.DiffOptions,
) (shim.InstanceDiff, error) {
	ctx = context.WithValue(ctx, ignoredKey{}, options.IgnoreChanges)
	return r.ProviderWithRawStateSupport.Diff(ctx, name, state, c, options)
}

type warnings = []diagnostics.ValidationWarning

// ValidateResource asks the local schema first, since packing would hide an unknown or a missing key.
func (r *remote) ValidateResource(ctx context.Context, name string, c shim.ResourceConfig) (warnings, []error) {
	if _, errs := r.ProviderWithRawStateSupport.ValidateResource(ctx, name, c); len(errs) > 0 {
		return nil, errs
	}
	config, err := pack(r.schemas.ResourcesMap[name], c)
	if err != nil {
		return nil, []error{err}
	}
	response, err := r.server.ValidateResourceTypeConfig(ctx, &tfprotov5.ValidateResourceTypeConfigRequest{
		TypeName: name, Config: config,
	})
	if err != nil {
		return nil, []error{err}
	}
	return sorted(response.Diagnostics)
}

func (r *remote) ValidateDataSource(ctx context.Context, name string, c shim.ResourceConfig) (warnings, []error) {
	if _, errs := r.ProviderWithRawStateSupport.ValidateDataSource(ctx, name, c); len(errs) > 0 {
		return nil, errs
	}
	config, err := pack(r.schemas.DataSourcesMap[name], c)
	if err != nil {
		return nil, []error{err}
	}
	response, err := r.server.ValidateDataSourceConfig(ctx, &tfprotov5.ValidateDataSourceConfigRequest{
		TypeName: name, Config: config,
	})
	if err != nil {
		return nil, []error{err}
	}
	return sorted(response.Diagnostics)
}

// lookup carries a data source's arguments from ReadDataDiff to ReadDataApply. The protocol has one call for both.
type lookup struct {
	shim.InstanceDiff
	config *tfprotov5.DynamicValue
}

func (r *remote) ReadDataDiff(_ context.Context, name string, c shim.ResourceConfig) (shim.InstanceDiff, error) {
	config, err := pack(r.schemas.DataSourcesMap[name], c)
	return lookup{config: config}, err
}

func (r *remote) ReadDataApply(ctx context.Context, name string, diff shim.InstanceDiff) (shim.InstanceState, error) {
	response, err := r.server.ReadDataSource(ctx, &tfprotov5.ReadDataSourceRequest{
		TypeName: name, Config: diff.(lookup).config,
	})
	if err != nil {
		return nil, err
	}
	if _, errs := sorted(response.Diagnostics); len(errs) > 0 {
		return nil, errors.Join(errs...)
	}
	source := r.schemas.DataSourcesMap[name]
	value, err := msgpack.Unmarshal(response.State.MsgPack, source.CoreConfigSchema().ImpliedType())
	if err != nil {
		return nil, err
	}
	state, err := source.ShimInstanceStateFromValue(value)
	return sdkv2.NewInstanceStateForResource(state, source), err
}

func pack(fields *schema.Resource, c shim.ResourceConfig) (*tfprotov5.DynamicValue, error) {
	value, err := sdkv2.ConfigValue(fields, c)
	if err != nil {
		return nil, err
	}
	packed, err := msgpack.Marshal(value, fields.CoreConfigSchema().ImpliedType())
	return &tfprotov5.DynamicValue{MsgPack: packed}, err
}

func sorted(said []*tfprotov5.Diagnostic) (warnings, []error) {
	var all diag.Diagnostics
	for _, d := range said {
		all = append(all, sdkv2.RecoverDiagnostic(*d))
	}
	return sdkv2.WarningsAndErrors(all)
}

// Package provider serves the eks package to the Pulumi engine over gRPC.
package provider

import (
	"context"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi-go-provider/middleware"
	"github.com/pulumi/pulumi-go-provider/middleware/cancel"
	"github.com/pulumi/pulumi-go-provider/middleware/dispatch"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	sdk "github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/kube/awsauth"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/migrate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
	"github.com/pulumieksgo/pulumi-eks-go/schema"
)

// name is pulumi-eks's, so that its state and its SDKs work with this plugin.
const name = "eks"

// Serve runs the plugin until the engine stops it.
func Serve() error {
	return sdk.Main(name, func(host *sdk.HostClient) (rpc.ResourceProviderServer, error) {
		framework, err := p.RawServer(name, version.Version, resources())(host)
		return &server{ResourceProviderServer: framework, host: host}, err
	})
}

// resources is the part of the plugin that the framework serves: the schema and the custom resources.
func resources() p.Provider {
	claim := new(awsauth.Claim)
	return cancel.Wrap(dispatch.Wrap(p.Provider{
		GetSchema: func(context.Context, p.GetSchemaRequest) (p.GetSchemaResponse, error) {
			return p.GetSchemaResponse{Schema: schema.JSON}, nil
		},
		Configure:  claim.Configure,
		DiffConfig: awsauth.DiffConfig,
	}, dispatch.Options{Customs: map[tokens.Type]middleware.CustomResource{
		state.Token: state.Provider{},
		// A stack of an earlier format has these to refresh and to delete.
		migrate.HoldToken: state.Provider{},
		awsauth.Token:     claim,
	}}))
}

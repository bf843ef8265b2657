package server

import (
	"context"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
)

// The engine lets a provider serve components only if it takes secrets as such. So that of Kubernetes does in a
// rehearsal, where charts are among them. This file does for it what the engine does for the others.

func (p lenient) Handshake(context.Context, *rpc.ProviderHandshakeRequest) (*rpc.ProviderHandshakeResponse, error) {
	return &rpc.ProviderHandshakeResponse{AcceptSecrets: p.Pkg == "kubernetes"}, nil
}

// keepSecrets unwraps a resource's secret inputs, and marks what is returned under the same names.
func keepSecrets(ctx context.Context, req any, _ *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (any, error) {
	var secretKeys []string
	for _, properties := range propertiesOf(req) {
		for key, value := range properties.GetFields() {
			if unwrap(value) {
				secretKeys = append(secretKeys, key)
			}
		}
	}
	response, err := handle(ctx, req)
	for _, properties := range propertiesOf(response) {
		for _, key := range secretKeys {
			if value := properties.GetFields()[key]; value != nil {
				unwrap(value)
				wrapped := props.ToWire(props.Object{sig.Key: sig.Secret, "value": value.AsInterface()})
				properties.Fields[key] = structpb.NewStructValue(wrapped)
			}
		}
	}
	return response, err
}

// propertiesOf lists the sets of properties in a request or a response.
func propertiesOf(message any) (all []*structpb.Struct) {
	if m, isMessage := message.(proto.Message); isMessage {
		for _, value := range m.ProtoReflect().Range {
			if inner, isInner := value.Interface().(protoreflect.Message); isInner {
				properties, _ := inner.Interface().(*structpb.Struct)
				all = append(all, properties)
			}
		}
	}
	return all
}

// unwrap works in place, and reports whether there was a secret.
func unwrap(value *structpb.Value) (wasSecret bool) {
	fields := value.GetStructValue().GetFields()
	if fields[sig.Key].GetStringValue() == sig.Secret {
		value.Kind = fields["value"].GetKind()
		unwrap(value)
		return true
	}
	for _, field := range fields {
		wasSecret = unwrap(field) || wasSecret
	}
	for _, item := range value.GetListValue().GetValues() {
		wasSecret = unwrap(item) || wasSecret
	}
	return wasSecret
}

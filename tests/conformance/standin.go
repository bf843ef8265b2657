//go:build conformance

package conformance

import (
	"regexp"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// StandIn puts to the sandbox's provider the questions that Provider puts to the real one.
type StandIn struct {
	*sandbox.Sandbox
	t      *testing.T
	client rpc.ResourceProviderClient
}

// StartStandIn starts an empty sandbox that lasts as long as the test.
func StartStandIn(t *testing.T) StandIn {
	cloud, err := sandbox.Start(sandbox.Options{AWS: release()})
	must(t, err)
	t.Cleanup(cloud.Close)
	port := regexp.MustCompile(`aws:(\d+)`).FindStringSubmatch(cloud.DebugProviders())[1]
	connection, err := grpc.NewClient("127.0.0.1:"+port, grpc.WithTransportCredentials(insecure.NewCredentials()))
	must(t, err)
	t.Cleanup(func() { must(t, connection.Close()) })
	return StandIn{cloud, t, rpc.NewResourceProviderClient(connection)}
}

func (s StandIn) wire(properties sandbox.Object) *structpb.Struct {
	converted, err := structpb.NewStruct(properties)
	must(s.t, err)
	return converted
}

// Read runs one lookup.
func (s StandIn) Read(invoke Invoke) Answer {
	response, err := s.client.Invoke(s.t.Context(), &rpc.InvokeRequest{Tok: invoke.Token, Args: s.wire(invoke.Args)})
	return Answer{Result: response.GetReturn().AsMap(), Err: err}
}

// Plan previews the creation of a case, makes a state of what that knows, and plans the change against it.
func (s StandIn) Plan(c Case) Action {
	urn := string(resource.CreateURN("case", string(c.Kind), "", "conformance", "sandbox"))
	request := &rpc.CreateRequest{Urn: urn, Properties: s.wire(c.Old), Preview: true}
	created, err := s.client.Create(s.t.Context(), request)
	if err != nil {
		return Invalid
	}
	known, err := plugin.UnmarshalProperties(created.GetProperties(), plugin.MarshalOptions{KeepUnknowns: false})
	must(s.t, err)
	diff, err := s.client.Diff(s.t.Context(), &rpc.DiffRequest{
		Urn:           urn,
		Olds:          s.wire(known.Mappable()),
		OldInputs:     s.wire(c.Old),
		News:          s.wire(c.New),
		IgnoreChanges: c.IgnoreChanges,
	})
	switch {
	case err != nil:
		return Rejected
	case len(diff.GetReplaces()) > 0:
		return Replace
	case diff.GetChanges() == rpc.DiffResponse_DIFF_SOME:
		return Update
	}
	return Same
}

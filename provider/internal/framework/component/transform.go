package component

import (
	"context"
	"errors"
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/proto"
)

// CallMonitor makes a call to the engine that the Pulumi SDK does not offer.
func (s *Scope) CallMonitor(call func(context.Context, rpc.ResourceMonitorClient) error) error {
	plain := grpc.WithTransportCredentials(insecure.NewCredentials())
	connection, err := grpc.NewClient(s.Monitor, plain, rpcutil.GrpcChannelOptions())
	if err != nil {
		return err
	}
	return errors.Join(call(s.Ctx.Context(), rpc.NewResourceMonitorClient(connection)), connection.Close())
}

// Transform may edit the options of a resource that is being registered, or refuse it.
// The Go SDK's own transforms can neither refuse, nor set an option to false.
type Transform func(*rpc.TransformRequest) error

// AddTransform applies a transform to every resource that the deployment registers from now on,
// after the program's own transforms.
func (s *Scope) AddTransform(transform Transform) {
	server, err := rpcutil.ServeWithOptions(rpcutil.ServeOptions{Init: func(server *grpc.Server) error {
		rpc.RegisterCallbacksServer(server, transformServer{transform: transform})
		return nil
	}})
	if err != nil {
		s.Fail(err)
		return
	}
	callback := &rpc.Callback{Target: fmt.Sprint("127.0.0.1:", server.Port), AcceptsByteString: true}
	s.Fail(s.CallMonitor(func(ctx context.Context, monitor rpc.ResourceMonitorClient) error {
		_, err := monitor.RegisterStackTransform(ctx, callback)
		return err
	}))
}

type transformServer struct {
	rpc.UnimplementedCallbacksServer
	transform Transform
}

func (t transformServer) Invoke(
	_ context.Context, call *rpc.CallbackInvokeRequest,
) (*rpc.CallbackInvokeResponse, error) {
	request := new(rpc.TransformRequest)
	if err := proto.Unmarshal(call.GetRequest(), request); err != nil {
		return nil, err
	}
	if err := t.transform(request); err != nil {
		return nil, err
	}
	response, err := proto.Marshal(&rpc.TransformResponse{Options: request.GetOptions()})
	return &rpc.CallbackInvokeResponse{Response: response}, err
}

// InsistOnMakingFirst is for a child whose replacement must not delete it first. Any transform in a Go program,
// even one that only adds a tag, drops a deleteBeforeReplace of false, which leaves the order to the AWS provider.
func (s *Scope) InsistOnMakingFirst(token, name string) {
	parent := string(s.Self().URN())
	s.AddTransform(func(r *rpc.TransformRequest) error {
		if r.GetParent() == parent && r.GetType() == token && r.GetName() == name {
			r.Options.DeleteBeforeReplace = new(r.GetOptions().GetDeleteBeforeReplace())
		}
		return nil
	})
}

package harness

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http/httptest"
	"net/http/httputil"
	"strings"
	"sync"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/peer"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// NeighbourProfile is the profile by which an AWS provider or client reaches the Neighbour.
const NeighbourProfile = "neighbour"

// Neighbour starts a second sandbox, for another region or account. Within one sandbox all regions share their
// names, so only this can show two clusters of one name. Call it once, before the CLI runs.
func (h *T) Neighbour(options sandbox.Options) *sandbox.Sandbox {
	h.t.Helper()
	options.AWS, options.Patience = h.Cloud.AWSRelease(), h.options.Sandbox.Patience
	neighbour, err := sandbox.Start(options)
	h.Must(err)
	h.t.Cleanup(neighbour.Close)

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	h.Must(err)
	r := &router{home: h.Cloud, neighbour: neighbour, instances: map[string]*grpc.ClientConn{}}
	server := grpc.NewServer(grpc.UnknownServiceHandler(r.forward))
	go func() { _ = server.Serve(listener) }() // It returns when the test stops it.
	h.t.Cleanup(func() {
		server.Stop()
		h.Must(r.close())
	})
	_, others, _ := strings.Cut(h.Cloud.DebugProviders(), ",")
	h.Setenv("PULUMI_DEBUG_PROVIDERS", fmt.Sprintf("aws:%d,%s", listener.Addr().(*net.TCPAddr).Port, others))

	api := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(request *httputil.ProxyRequest) {
		cloud := h.Cloud
		if strings.Contains(request.In.Header.Get("Authorization"), "Credential="+NeighbourProfile) {
			cloud = neighbour
		}
		request.Out.URL.Scheme, request.Out.URL.Host, _ = strings.Cut(cloud.Endpoint(), "://")
	}})
	h.t.Cleanup(api.Close)
	h.Must(h.AddProfile(NeighbourProfile))
	h.Setenv("AWS_ENDPOINT_URL", api.URL)
	return neighbour
}

// router stands before two sandboxes, since the engine attaches every provider of a package to one port.
type router struct {
	home, neighbour *sandbox.Sandbox
	mutex           sync.Mutex
	// instances has a connection onwards for each of the engine's, which dials once for a provider.
	instances map[string]*grpc.ClientConn
	dialled   []*grpc.ClientConn
}

// forward passes any call on. An empty message keeps all the fields that it does not know.
func (r *router) forward(_ any, stream grpc.ServerStream) error {
	var request, response emptypb.Empty
	if err := stream.RecvMsg(&request); err != nil {
		return err
	}
	method, _ := grpc.MethodFromServerStream(stream)
	instance, err := r.route(stream.Context(), method, &request)
	if err != nil {
		return err
	}
	if err := instance.Invoke(stream.Context(), method, &request, &response); err != nil {
		return err
	}
	return stream.SendMsg(&response)
}

// route keeps a provider at home until its configuration names the neighbour.
func (r *router) route(ctx context.Context, method string, request *emptypb.Empty) (*grpc.ClientConn, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	caller, _ := peer.FromContext(ctx)
	from, cloud := caller.Addr.String(), r.home
	if method == rpc.ResourceProvider_Configure_FullMethodName {
		var configure rpc.ConfigureRequest
		if err := proto.Unmarshal(request.ProtoReflect().GetUnknown(), &configure); err != nil {
			return nil, err
		}
		if configure.GetArgs().GetFields()["profile"].GetStringValue() == NeighbourProfile {
			cloud = r.neighbour
		}
	} else if instance := r.instances[from]; instance != nil {
		return instance, nil
	}
	instance, err := DialProvider(cloud, "aws")
	if err == nil {
		r.instances[from], r.dialled = instance, append(r.dialled, instance)
	}
	return instance, err
}

func (r *router) close() (err error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, instance := range r.dialled {
		err = errors.Join(err, instance.Close())
	}
	return err
}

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
	neighbour, err := h.OpenNeighbour(options)
	h.Must(err)
	h.t.Cleanup(func() { h.Must(neighbour.Close()) })
	h.env = append(h.env, neighbour.Variables...)
	return neighbour.Cloud
}

// Neighbourhood is a second sandbox, and the way to it.
type Neighbourhood struct {
	Cloud *sandbox.Sandbox
	// Variables let a run of the CLI reach both sandboxes.
	Variables []string

	router    *router
	providers *grpc.Server
	api       *httptest.Server
}

// OpenNeighbour is Neighbour for code outside tests. Only the runs that have its Variables can reach it.
func (w *Workspace) OpenNeighbour(options sandbox.Options) (*Neighbourhood, error) {
	if err := w.AddProfile(NeighbourProfile); err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	options.AWS, options.Patience = w.Cloud.AWSRelease(), w.options.Sandbox.Patience
	n := &Neighbourhood{}
	if n.Cloud, err = sandbox.Start(options); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	n.router = &router{home: w.Cloud, neighbour: n.Cloud, instances: map[string]*grpc.ClientConn{}}
	n.providers = grpc.NewServer(grpc.UnknownServiceHandler(n.router.forward))
	go func() { _ = n.providers.Serve(listener) }() // It returns when Close stops it.
	n.api = httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(request *httputil.ProxyRequest) {
		cloud := w.Cloud
		if strings.Contains(request.In.Header.Get("Authorization"), "Credential="+NeighbourProfile) {
			cloud = n.Cloud
		}
		request.Out.URL.Scheme, request.Out.URL.Host, _ = strings.Cut(cloud.Endpoint(), "://")
	}})
	_, others, _ := strings.Cut(w.Cloud.DebugProviders(), ",")
	n.Variables = []string{
		fmt.Sprintf("PULUMI_DEBUG_PROVIDERS=aws:%d,%s", listener.Addr().(*net.TCPAddr).Port, others),
		"AWS_ENDPOINT_URL=" + n.api.URL,
	}
	return n, nil
}

// Close stops the second sandbox, and what leads to it.
func (n *Neighbourhood) Close() error {
	defer n.Cloud.Close()
	n.api.Close()
	n.providers.Stop()
	return n.router.close()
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

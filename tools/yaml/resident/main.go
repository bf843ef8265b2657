// Resident is a YAML language host that serves many runs of the Pulumi CLI, which attach to it through
// PULUMI_DEBUG_LANGUAGES. It runs pulumi-yaml's own interpreter, but loads each schema once, where the stock host
// has them loaded for every run. That is more than half the cost of a run on the sandbox.
//
// It takes the address of a schema loader, prints its port, and serves until its standard input is closed.
// Programs share its working directory, so they cannot name a file by a relative path.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi/pulumi-yaml/pkg/pulumiyaml"
	"github.com/pulumi/pulumi-yaml/pkg/server"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/peer"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: resident LOADER_ADDRESS")
	}
	if err := serve(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func serve(loaderAddress string) error {
	loader, err := schema.NewLoaderClient(loaderAddress)
	if err != nil {
		return err
	}
	h := &host{
		LanguageRuntimeServer: server.NewLanguageHost("", ""),
		packages:              pulumiyaml.NewPackageLoaderFromSchemaLoader(schema.NewCachedLoader(loader)),
	}
	served, err := rpcutil.ServeWithOptions(rpcutil.ServeOptions{Init: func(s *grpc.Server) error {
		rpc.RegisterLanguageRuntimeServer(s, h)
		return nil
	}})
	if err != nil {
		return err
	}
	fmt.Println(served.Port)
	_, err = io.Copy(io.Discard, os.Stdin)
	return err
}

// host is the stock host, but for how it runs a program.
type host struct {
	rpc.LanguageRuntimeServer
	packages pulumiyaml.PackageLoader
	// engines holds the address of the engine behind each connection, which only the handshake tells.
	engines sync.Map
}

func connection(ctx context.Context) string {
	caller, _ := peer.FromContext(ctx)
	return caller.Addr.String()
}

func (h *host) Handshake(
	ctx context.Context, req *rpc.LanguageHandshakeRequest,
) (*rpc.LanguageHandshakeResponse, error) {
	h.engines.Store(connection(ctx), req.GetEngineAddress())
	return &rpc.LanguageHandshakeResponse{}, nil
}

func (h *host) Run(ctx context.Context, req *rpc.RunRequest) (*rpc.RunResponse, error) {
	template, problems, err := pulumiyaml.LoadDir(req.GetInfo().GetProgramDirectory())
	if err != nil {
		return nil, err
	}
	engine, _ := h.engines.Load(connection(ctx))
	run, err := pulumi.NewContext(ctx, pulumi.RunInfo{
		EngineAddr: fmt.Sprint(engine), MonitorAddr: req.GetMonitorAddress(),
		Organization: req.GetOrganization(), Project: req.GetProject(), Stack: req.GetStack(),
		Config: req.GetConfig(), ConfigSecretKeys: req.GetConfigSecretKeys(),
		DryRun: req.GetDryRun(), Parallel: req.GetParallel(),
	})
	if err != nil {
		return nil, err
	}
	defer func() { _ = run.Close() }() // The engine may have hung up first.
	failure := pulumi.RunWithContext(run, func(run *pulumi.Context) error {
		return pulumiyaml.RunTemplate(run, template, decodeConfig(req), h.packages)
	})
	found, explained := pulumiyaml.HasDiagnostics(failure)
	if failure != nil && !explained {
		return &rpc.RunResponse{Error: failure.Error()}, nil //nolint:nilerr // The response carries it.
	}

	// The stock host prints these, and the engine shows what its hosts print.
	problems.Extend(*found.Unshown()...)
	var text strings.Builder
	if err := template.NewDiagnosticWriter(&text, 0, false).WriteDiagnostics(problems.HCL()); err != nil {
		return nil, err
	}
	if text.Len() > 0 {
		err = run.Log.Info(text.String(), nil)
	}
	return &rpc.RunResponse{Bail: found.HasErrors()}, err
}

// decodeConfig undoes the JSON in which the engine sends whatever is not a string.
func decodeConfig(req *rpc.RunRequest) resource.PropertyMap {
	config := resource.PropertyMap{}
	for key, text := range req.GetConfig() {
		var decoded any
		if json.Unmarshal([]byte(text), &decoded) != nil {
			decoded = text
		}
		value := resource.NewPropertyValue(decoded)
		if slices.Contains(req.GetConfigSecretKeys(), key) {
			value = resource.MakeSecret(value)
		}
		config[resource.PropertyKey(key)] = value
	}
	return config
}

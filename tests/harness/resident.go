package harness

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	pulumischema "github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/pulumi/pulumi/sdk/v3/proto/go/codegen"
	"google.golang.org/grpc"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/schema"
)

const residentProgram = "bin/tools/resident-yaml"

// resident is a YAML host that has the sandbox's schemas in memory, and so halves the cost of a run. It lasts as
// long as this process, which holds its input open.
type resident struct {
	port  string
	input io.Closer
}

// residents holds a function that returns the resident for each release of pulumi-aws.
var residents sync.Map

// usesResident is false where the program must, or may, see other schemas than the resident has.
func (s *Stack) usesResident() bool {
	const attached = "PULUMI_DEBUG_PROVIDERS="
	attachesOthers := slices.ContainsFunc(slices.Concat(s.env, s.Variables), func(variable string) bool {
		return strings.HasPrefix(variable, attached) && variable != attached+s.Cloud.DebugProviders()
	})
	return !s.StockHost && !attachesOthers && !s.options.OwnAccount && s.options.Sandbox.Rehearsal == nil
}

func (w *Workspace) resident() (resident, error) {
	start, _ := residents.LoadOrStore(w.Cloud.AWSRelease(), sync.OnceValues(w.startResident))
	return start.(func() (resident, error))()
}

func (w *Workspace) startResident() (resident, error) {
	loader, err := serveSchemas(w.Cloud)
	if err != nil {
		return resident{}, err
	}
	cmd := exec.Command(filepath.Join(w.Root, residentProgram), loader)
	cmd.Env, cmd.Stderr = []string{"GOGC=400"}, os.Stderr
	input, inputErr := cmd.StdinPipe()
	output, outputErr := cmd.StdoutPipe()
	if err := errors.Join(inputErr, outputErr, cmd.Start()); err != nil {
		return resident{}, err
	}
	port, err := bufio.NewReader(output).ReadString('\n')
	return resident{strings.TrimSpace(port), input}, err
}

// serveSchemas starts a loader with the engine's schema, the plugin's and the sandbox's, and returns its address.
func serveSchemas(cloud *sandbox.Sandbox) (string, error) {
	builtIn, err := pulumischema.DefaultPulumiPackage.MarshalJSON()
	if err != nil {
		return "", err
	}
	l := loader{schemas: map[string]string{"pulumi": string(builtIn), "eks": schema.JSON}}
	for _, pkg := range []string{"aws", "kubernetes"} {
		connection, err := DialProvider(cloud, pkg)
		if err != nil {
			return "", err
		}
		found, err := rpc.NewResourceProviderClient(connection).GetSchema(context.Background(), &rpc.GetSchemaRequest{})
		if err := errors.Join(err, connection.Close()); err != nil {
			return "", err
		}
		l.schemas[pkg] = found.GetSchema()
	}
	served, err := rpcutil.ServeWithOptions(rpcutil.ServeOptions{Init: func(s *grpc.Server) error {
		codegen.RegisterLoaderServer(s, l)
		return nil
	}})
	return fmt.Sprint("127.0.0.1:", served.Port), err
}

type loader struct {
	codegen.UnimplementedLoaderServer
	schemas map[string]string
}

func (l loader) GetSchema(_ context.Context, req *codegen.GetSchemaRequest) (*codegen.GetSchemaResponse, error) {
	text, found := l.schemas[req.GetPackage()]
	if !found {
		return nil, fmt.Errorf("the resident host has no schema of %s: set StockHost", req.GetPackage())
	}
	return &codegen.GetSchemaResponse{Schema: []byte(text)}, nil
}

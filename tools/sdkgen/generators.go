package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/syntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	codegenrpc "github.com/pulumi/pulumi/sdk/v3/proto/go/codegen"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

const programFile = "main.pp"

// library is a generator that pulumi/pkg has.
type library struct {
	packages        loader
	generatePackage func(*schema.Package) (files, error)
	generateProgram func(*pcl.Program) (files, hcl.Diagnostics, error)
}

func (g library) sdk(spec schema.PackageSpec) (files, error) {
	bound, err := g.packages.bind(spec)
	if err != nil {
		return nil, err
	}
	return g.generatePackage(bound)
}

func (g library) program(source string) (files, error) {
	parser := syntax.NewParser()
	if err := parser.ParseFile(strings.NewReader(source), programFile); err != nil {
		return nil, err
	}
	program, diagnostics, err := pcl.BindProgram(parser.Files, g.packages)
	if err := errors.Join(append(parser.Diagnostics.Extend(diagnostics).Errs(), err)...); err != nil {
		return nil, err
	}
	generated, diagnostics, err := g.generateProgram(program)
	return generated, errors.Join(append(diagnostics.Errs(), err)...)
}

// hosts runs language hosts, and serves schemas to them.
type hosts struct {
	dir, address string
	stop         chan bool
	// blank answers every HTTP request with nothing.
	blank   *httptest.Server
	started []*exec.Cmd
	clients map[string]pulumirpc.LanguageRuntimeClient
}

var foreignResource = regexp.MustCompile(`/aws/[^"]+#/resources/[^"]+`)

func serve(schemaText []byte, dir string) (*hosts, error) {
	// The hosts read our schema from here only to translate examples. Java's loads pulumi-aws's once for
	// the example and once for our schema, and then takes the two copies of a resource for different types.
	packages, err := newLoader(foreignResource.ReplaceAll(schemaText, []byte("pulumi.json#/Any")), schemas.AWS7)
	if err != nil {
		return nil, err
	}
	h := &hosts{dir: dir, stop: make(chan bool), clients: map[string]pulumirpc.LanguageRuntimeClient{}}
	h.blank = httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	server, err := rpcutil.ServeWithOptions(rpcutil.ServeOptions{Cancel: h.stop, Init: func(s *grpc.Server) error {
		codegenrpc.RegisterLoaderServer(s, schema.NewLoaderServer(packages))
		return nil
	}})
	h.address = fmt.Sprint("127.0.0.1:", server.Port)
	return h, err
}

func (h *hosts) close() (err error) {
	for _, cmd := range h.started {
		err = errors.Join(err, cmd.Process.Kill())
	}
	close(h.stop)
	h.blank.Close()
	return err
}

func (h *hosts) client(runtime string) (pulumirpc.LanguageRuntimeClient, error) {
	if client, running := h.clients[runtime]; running {
		return client, nil
	}
	cmd := exec.Command(filepath.Join(h.dir, "pulumi-language-"+runtime), h.address)
	cmd.Stderr = os.Stderr
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	h.started = append(h.started, cmd)
	var port int
	if _, err := fmt.Fscanln(stdout, &port); err != nil {
		return nil, fmt.Errorf("%s printed no port: %w", cmd.Path, err)
	}
	address := fmt.Sprint("127.0.0.1:", port)
	connection, err := grpc.NewClient(address, grpc.WithTransportCredentials(insecure.NewCredentials()))
	h.clients[runtime] = pulumirpc.NewLanguageRuntimeClient(connection)
	return h.clients[runtime], err
}

// hosted is a generator inside a language host, which is built in a module of its own
// because it needs other dependencies.
type hosted struct {
	*hosts
	runtime string
}

func (g hosted) sdk(spec schema.PackageSpec) (_ files, err error) {
	client, err := g.client(g.runtime)
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(spec)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "sdkgen-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	response, err := client.GeneratePackage(context.Background(), &pulumirpc.GeneratePackageRequest{
		Directory: dir, Schema: string(text), LoaderTarget: g.address,
	})
	if err := errors.Join(err, failures(response.GetDiagnostics())); err != nil {
		return nil, err
	}
	return read(os.DirFS(dir))
}

func (g hosted) program(source string) (files, error) {
	client, err := g.client(g.runtime)
	if err != nil {
		return nil, err
	}
	response, err := client.GenerateProgram(context.Background(), &pulumirpc.GenerateProgramRequest{
		Source: map[string]string{programFile: source}, LoaderTarget: g.address, Strict: true,
	})
	return response.GetSource(), errors.Join(err, failures(response.GetDiagnostics()))
}

func failures(diagnostics []*codegenrpc.Diagnostic) (err error) {
	for _, d := range diagnostics {
		if d.Severity == codegenrpc.DiagnosticSeverity_DIAG_ERROR {
			err = errors.Join(err, fmt.Errorf("%s %s", d.Summary, d.Detail))
		}
	}
	return err
}

func read(dir fs.FS) (files, error) {
	all := files{}
	return all, fs.WalkDir(dir, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			all[path], err = fs.ReadFile(dir, path)
		}
		return err
	})
}

package rehearsal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/pulumieksgo/pulumi-eks-go/internal/kubeapi"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

var (
	forTheWorld = regexp.MustCompile(`(?i)^(AWS_|PULUMI_|ESC_|KUBE|HELM_|VAULT_|OTEL_)`)
	forTheHost  = regexp.MustCompile(`^PULUMI_(PYTHON_|NODEJS_|GO_|DOTNET_|JAVA_|PREFER_YARN)`)
)

// leadsOutside tells the variables that could lead the CLI, a provider or git to something real.
func leadsOutside(variable string) bool {
	return forARepository.MatchString(variable) ||
		forTheWorld.MatchString(variable) && !forTheHost.MatchString(variable)
}

func (s *session) backend() string {
	return "file://" + filepath.ToSlash(filepath.Join(s.dir, "state"))
}

// confine makes the environment of the CLI, and so of its plugins and of the program.
func (s *session) confine(plugins plugins) error {
	scratch := func(name string) string { return filepath.Join(s.dir, name) }
	if err := errors.Join(os.Mkdir(scratch("state"), 0o700), os.Mkdir(scratch("bin"), 0o700),
		os.WriteFile(scratch("bin/aws"), []byte(sandbox.TokenCommand), 0o700),
		plugins.link(scratch("bin"), scratch("home"))); err != nil {
		return err
	}
	attached := []string{s.cloud.DebugProviders()}
	for _, name := range plugins.refused {
		port, err := s.serveRefusal(name)
		if err != nil {
			return err
		}
		attached = append(attached, fmt.Sprint(name, ":", port))
	}
	server := httptest.NewServer(s.reportHandler())
	clusters := httptest.NewServer(s.cloud.Kubernetes())
	s.closers = append(s.closers, server.Close, clusters.Close)

	direct := strings.Trim(cmp.Or(os.Getenv("NO_PROXY"), os.Getenv("no_proxy"))+",127.0.0.1", ",")
	s.env = append(slices.DeleteFunc(os.Environ(), leadsOutside),
		"PATH="+scratch("bin")+string(os.PathListSeparator)+os.Getenv("PATH"),
		"PULUMI_HOME="+scratch("home"),
		"PULUMI_BACKEND_URL="+s.backend(),
		"PULUMI_CONFIG_PASSPHRASE=sandbox",
		"PULUMI_DEBUG_PROVIDERS="+strings.Join(attached, ","),
		"PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=true",
		"PULUMI_DISABLE_REGISTRY_RESOLVE=true",
		"PULUMI_SKIP_UPDATE_CHECK=true",
		"PULUMI_DEBUG_COMMANDS=true", // For --event-log.
		"AWS_REGION="+s.cloud.Region,
		"AWS_ACCESS_KEY_ID="+sandbox.Key,
		"AWS_SECRET_ACCESS_KEY="+sandbox.Key,
		"AWS_EC2_METADATA_DISABLED=true",
		"AWS_ENDPOINT_URL="+s.cloud.Endpoint(),
		// The plugin's own client would otherwise obey the endpoints, proxies and profile of the program's provider.
		"PULUMI_EKS_AWS_EMULATOR="+s.cloud.Endpoint(),
		// A state and another stack's outputs have the endpoints of real clusters.
		kubeapi.EmulatorVariable+"="+clusters.URL,
		"AWS_CONFIG_FILE="+scratch("aws-config"),
		"AWS_SHARED_CREDENTIALS_FILE="+scratch("aws-credentials"),
		"KUBECONFIG="+scratch("kubeconfig"),
		// A Cluster's proxy would otherwise get the calls that are meant for the sandbox.
		"NO_PROXY="+direct, "no_proxy="+direct,
		// The folder for temporary files may itself be in a repository.
		"GIT_CEILING_DIRECTORIES="+filepath.Dir(s.dir),
		// The copy's virtual environment may be a link to the user's own.
		"PYTHONDONTWRITEBYTECODE=1",
		reportVariable+"="+server.URL+reportPath,
	)
	return nil
}

// refuser is attached in place of a provider, and fails as soon as the engine turns to it.
type refuser struct {
	rpc.UnimplementedResourceProviderServer
	name string
}

func (r refuser) Attach(context.Context, *rpc.PluginAttach) (*emptypb.Empty, error) {
	return nil, refusal(r.name)
}

func (s *session) serveRefusal(name string) (port int, _ error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	server := grpc.NewServer()
	rpc.RegisterResourceProviderServer(server, refuser{name: name})
	go func() { _ = server.Serve(listener) }() // It returns when the session stops it.
	s.closers = append(s.closers, server.Stop)
	return listener.Addr().(*net.TCPAddr).Port, nil
}

package boot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"
)

const (
	bootstrapScript = "/etc/eks/bootstrap.sh"
	// maxCommands ends a script that waits for something which never happens here.
	maxCommands = 5000
)

var (
	shellShebang = regexp.MustCompile(`^#! ?(/usr)?/bin/(env )?(ba)?sh( .*)?\n`)
	errEndless   = errors.New("the script never ends")
)

// runScript interprets a shell script with no access to this machine: every program succeeds without running,
// and every file is empty.
func (n *Node) runScript(os OS, script string) error {
	if !shellShebang.MatchString(script) {
		return nil // Another interpreter's, or one that cannot be found. cloud-init goes on to the next part.
	}
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "user data")
	if err != nil {
		return fmt.Errorf("not a valid shell script: %w", err)
	}
	var mu sync.Mutex // The sides of a pipe run at once.
	var calls int
	var commands [][]string
	runner, err := interp.New(
		interp.Dir("/"),
		interp.Env(expand.ListEnviron("HOME=/root", "PATH=/usr/bin")),
		interp.CallHandler(func(_ context.Context, args []string) ([]string, error) {
			mu.Lock()
			defer mu.Unlock()
			if calls++; calls > maxCommands {
				return nil, errEndless
			}
			if slices.Contains([]string{"cd", "source", "."}, args[0]) {
				return []string{"true"}, nil
			}
			return args, nil
		}),
		interp.ExecHandlers(func(interp.ExecHandlerFunc) interp.ExecHandlerFunc {
			return func(_ context.Context, args []string) error {
				mu.Lock()
				defer mu.Unlock()
				commands = append(commands, args)
				return nil
			}
		}),
		interp.OpenHandler(func(context.Context, string, int, fs.FileMode) (io.ReadWriteCloser, error) {
			return emptyFile{}, nil
		}),
		interp.StatHandler(func(context.Context, string, bool) (fs.FileInfo, error) { return nil, fs.ErrNotExist }),
		interp.ReadDirHandler2(func(context.Context, string) ([]fs.DirEntry, error) { return nil, nil }),
	)
	if err != nil {
		return err
	}
	// cloud-init only logs a script's failure; what counts is what ran before it.
	if err := runner.Run(context.Background(), file); errors.Is(err, errEndless) {
		return err
	}
	mu.Lock()
	defer mu.Unlock()
	n.Commands = append(n.Commands, commands...)
	for _, command := range commands {
		at := slices.Index(command, bootstrapScript)
		if at == 0 || at == 1 && slices.Contains([]string{"sudo", "bash", "/bin/bash"}, command[0]) {
			if err := n.bootstrap(os, command[at+1:]); err != nil {
				return err
			}
		}
	}
	return nil
}

// otherBootstrapFlags take a value that does not decide whether a node joins.
var otherBootstrapFlags = []string{
	"--use-max-pods", "--local-disks", "--containerd-config-file", "--aws-api-retry-attempts", "--mount-bpf-fs",
	"--pause-container-account", "--pause-container-version", "--cluster-id", "--enable-local-outpost",
	"--container-runtime", "--docker-config-json", "--enable-docker-bridge",
}

// bootstrap reads the arguments of bootstrap.sh, which takes whatever it does not know for the cluster's name.
func (n *Node) bootstrap(os OS, args []string) error {
	if os == AL2023 {
		return errors.New("AL2023 has no " + bootstrapScript)
	}
	n.Bootstraps++
	var family, kubelet string
	flags := map[string]*string{
		"--apiserver-endpoint": &n.Endpoint, "--b64-cluster-ca": &n.CA, "--dns-cluster-ip": &n.ClusterDNS,
		"--service-ipv4-cidr": &n.ServiceCIDR, "--service-ipv6-cidr": &n.ServiceCIDR,
		"--ip-family": &family, "--kubelet-extra-args": &kubelet,
	}
	for _, flag := range otherBootstrapFlags {
		flags[flag] = new(string)
	}
	var positional []string
	for i := 0; i < len(args); i++ {
		value, known := flags[args[i]]
		switch {
		case !known:
			positional = append(positional, args[i])
		case i+1 == len(args):
			return fmt.Errorf("%s has no value", args[i])
		default:
			i++
			*value = args[i]
		}
	}
	if len(positional) > 0 {
		n.ClusterName = positional[0]
	}
	if os == Ubuntu && family == "ipv6" && n.Endpoint != "" && !slices.Contains(args, "--service-ipv6-cidr") {
		return errors.New("given the endpoint of an IPv6 cluster, " + bootstrapScript + " needs --service-ipv6-cidr")
	}
	n.IPv6, n.KubeletFlags = family == "ipv6", strings.Fields(kubelet)
	return nil
}

type emptyFile struct{}

func (emptyFile) Read([]byte) (int, error)    { return 0, io.EOF }
func (emptyFile) Write(p []byte) (int, error) { return len(p), nil }
func (emptyFile) Close() error                { return nil }

package nodeos

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/mail"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/awslabs/amazon-eks-ami/nodeadm/api/v1alpha1"
	"github.com/pelletier/go-toml/v2"
	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"
	"sigs.k8s.io/yaml"
)

// A node is what user data turned out to say, as read by parsers that share nothing with the renderers.
type node struct {
	cluster Cluster
	flags   []string
	// scripts holds the user's scripts in the order in which they run.
	scripts []string
}

func decodeBase64(t *testing.T, text string) string {
	t.Helper()
	decoded, err := base64.StdEncoding.DecodeString(text)
	must(t, err)
	return string(decoded)
}

func readMIME(t *testing.T, text string) (parts []Part) {
	t.Helper()
	message, err := mail.ReadMessage(strings.NewReader(text))
	must(t, err)
	_, parameters, err := mime.ParseMediaType(message.Header.Get("Content-Type"))
	must(t, err)
	reader := multipart.NewReader(message.Body, parameters["boundary"])
	for {
		part, err := reader.NextPart()
		if errors.Is(err, io.EOF) {
			return parts
		}
		must(t, err)
		mediaType, _, err := mime.ParseMediaType(part.Header.Get("Content-Type"))
		must(t, err)
		body, err := io.ReadAll(part)
		must(t, err)
		content := string(body)
		if mediaType != nodeConfigType && !isASCII(content) {
			t.Errorf("cloud-init would garble this part: %q", content)
		}
		if part.Header.Get("Content-Transfer-Encoding") == "base64" {
			content = decodeBase64(t, content)
		}
		parts = append(parts, Part{mediaType, content})
	}
}

func readAL2023(t *testing.T, text string) (n node) {
	for _, part := range readMIME(t, text) {
		if part.ContentType != nodeConfigType {
			n.scripts = append(n.scripts, part.Content)
			continue
		}
		var config v1alpha1.NodeConfig
		must(t, yaml.UnmarshalStrict([]byte(part.Content), &config))
		if c := config.Spec.Cluster; c.Name != "" {
			ca := base64.StdEncoding.EncodeToString(c.CertificateAuthority)
			n.cluster = Cluster{c.Name, c.APIServerEndpoint, ca, c.CIDR}
		}
		n.flags = append(n.flags, config.Spec.Kubelet.Flags...)
	}
	return n
}

type memoryFile struct{ bytes.Buffer }

func (*memoryFile) Close() error { return nil }

// readShell interprets the user data with no real file or program behind it. Parts that carry
// userMark are the user's, and are recorded rather than run.
func readShell(t *testing.T, text string) (n node) {
	files := map[string]*memoryFile{}
	open := func(_ context.Context, path string, _ int, _ os.FileMode) (io.ReadWriteCloser, error) {
		files[path] = &memoryFile{}
		return files[path], nil
	}
	run := func(ctx context.Context, args []string) error {
		option := func(name string) string {
			if i := slices.Index(args, name); i > 0 {
				return args[i+1]
			}
			return ""
		}
		switch program := args[0]; {
		case program == "cat":
			_, err := io.Copy(interp.HandlerCtx(ctx).Stdout, interp.HandlerCtx(ctx).Stdin)
			return err
		case program == "/etc/eks/bootstrap.sh":
			n.cluster = Cluster{
				Name:        args[1],
				Endpoint:    option("--apiserver-endpoint"),
				CA:          option("--b64-cluster-ca"),
				ServiceCIDR: networkOf(option("--dns-cluster-ip")),
			}
			n.flags = strings.Fields(option("--kubelet-extra-args"))
		case files[program] != nil:
			n.scripts = append(n.scripts, files[program].String())
		case !slices.Contains([]string{"chmod", "mkdir", "sed"}, program):
			t.Errorf("the user data ran %q", args)
		}
		return nil
	}

	parts := []Part{{Content: text}}
	if strings.HasPrefix(text, "MIME") {
		parts = readMIME(t, text)
	}
	for _, part := range parts {
		if part.ContentType != "" && strings.Contains(part.Content, userMark) {
			n.scripts = append(n.scripts, part.Content)
			continue
		}
		program, err := syntax.NewParser().Parse(strings.NewReader(part.Content), "")
		must(t, err)
		syntax.Walk(program, keepQuotedHeredoc)
		shell, err := interp.New(interp.OpenHandler(open),
			interp.ExecHandlers(func(interp.ExecHandlerFunc) interp.ExecHandlerFunc { return run }))
		must(t, err)
		must(t, shell.Run(t.Context(), program))
	}
	if dropIn := files["/etc/systemd/system/kubelet.service.d/90-user-args.conf"]; dropIn != nil {
		setting := regexp.MustCompile(`(?m)^Environment='KUBELET_USER_ARGS=((?:[^'%]|%%)*)'$`)
		args := setting.FindStringSubmatch(dropIn.String())
		n.flags = strings.Fields(strings.ReplaceAll(args[1], "%%", "%"))
	}
	return n
}

// keepQuotedHeredoc mends the interpreter, which unlike bash takes backslashes out of a quoted here-document.
func keepQuotedHeredoc(n syntax.Node) bool {
	if redirect, ok := n.(*syntax.Redirect); ok && redirect.Hdoc != nil && redirect.Word.Lit() == "" {
		redirect.Hdoc.Parts = []syntax.WordPart{&syntax.SglQuoted{Value: redirect.Hdoc.Lit()}}
	}
	return true
}

// networkOf returns the /16 whose DNS service has that address.
func networkOf(dnsAddress string) string { return strings.TrimSuffix(dnsAddress, ".10") + ".0/16" }

// powerShellString matches a here-string, a string in single quotes, or one that is decoded from base64.
const powerShellString = `(?s:@'\n(.*?)\n'@` +
	`|'((?:[^']|'')*)'` +
	`|\(\[Text.Encoding\]::UTF8.GetString\(\[Convert\]::FromBase64String\('([^']*)'\)\)\))`

// readWindows follows PowerShell's rules for strings by hand, as Go has no parser for the language.
func readWindows(t *testing.T, text string) (n node) {
	if strings.Count(text, "</powershell>") != 1 || !isASCII(text) {
		t.Errorf("this is not one block of ASCII: %q", text)
	}
	values := map[string][]string{}
	for _, match := range regexp.MustCompile(` -(\w+) `+powerShellString).FindAllStringSubmatch(text, -1) {
		value := match[2] + strings.ReplaceAll(match[3], "''", "'") + decodeBase64(t, match[4])
		values[match[1]] = append(values[match[1]], value)
	}
	one := func(name string) string { return strings.Join(values[name], "") }
	return node{
		cluster: Cluster{one("EKSClusterName"), one("APIServerEndpoint"), one("Base64ClusterCA"), one("ServiceCIDR")},
		flags:   strings.Fields(one("KubeletExtraArgs")),
		scripts: values["Value"],
	}
}

// readBottlerocket gives labels and taints as flags, so that all systems can be compared alike.
func readBottlerocket(t *testing.T, text string) (n node) {
	var document struct {
		Settings struct {
			Kubernetes struct {
				Name     string              `toml:"cluster-name"`
				Endpoint string              `toml:"api-server"`
				CA       string              `toml:"cluster-certificate"`
				DNS      string              `toml:"cluster-dns-ip"`
				Domain   string              `toml:"cluster-domain"`
				Labels   map[string]string   `toml:"node-labels"`
				Taints   map[string][]string `toml:"node-taints"`
			}
			Containers map[string]map[string]any `toml:"bootstrap-containers"`
		}
	}
	must(t, toml.Unmarshal([]byte(text), &document))
	k := document.Settings.Kubernetes
	if k.Name != "" {
		n.cluster = Cluster{k.Name, k.Endpoint, k.CA, networkOf(k.DNS)}
	}
	n.flags = []string{"--cluster-domain=" + k.Domain}
	for key, value := range k.Labels {
		n.flags = append(n.flags, "--node-labels="+key+"="+value)
	}
	for key, specs := range k.Taints {
		for _, spec := range specs {
			n.flags = append(n.flags, "--register-with-taints="+strings.Replace(key+"="+spec, "=:", ":", 1))
		}
	}
	for _, container := range document.Settings.Containers {
		n.scripts = append(n.scripts, decodeBase64(t, container["user-data"].(string)))
	}
	return n
}

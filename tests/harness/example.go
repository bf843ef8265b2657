package harness

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// ExampleProjects returns the project folders of an example, in the order in which they deploy: the folder
// itself, or else its subfolders by name.
func ExampleProjects(dir string) ([]string, error) {
	for _, pattern := range []string{"Pulumi.yaml", "*/Pulumi.yaml"} {
		files, err := filepath.Glob(filepath.Join(dir, pattern))
		if err != nil || len(files) > 0 {
			for i, file := range files {
				files[i] = filepath.Dir(file)
			}
			return files, err
		}
	}
	return nil, fmt.Errorf("%s has no Pulumi.yaml, and neither do its subfolders", dir)
}

// LoadExample copies a YAML project into a new stack. Each config key that it declares gets the output of that
// name from an earlier stack, or else the sandbox's own id for such a thing. It runs on the stock YAML host.
func (w *Workspace) LoadExample(ctx context.Context, dir string, earlier ...*Stack) (*Stack, error) {
	program, err := os.ReadFile(filepath.Join(dir, "Pulumi.yaml"))
	if err != nil {
		return nil, err
	}
	var project struct {
		Name   string
		Config map[string]any
	}
	if err := yaml.Unmarshal(program, &project); err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	if err := os.CopyFS(filepath.Join(w.Dir, "projects", project.Name), os.DirFS(dir)); err != nil {
		return nil, err
	}
	stack, err := w.NewStack(ctx, project.Name)
	if err != nil {
		return nil, err
	}
	stack.StockHost = true
	values := w.exampleConfig(string(program))
	for _, other := range earlier {
		outputs, err := other.Outputs(ctx)
		if err != nil {
			return nil, err
		}
		maps.Copy(values, outputs)
	}
	for key := range project.Config {
		if value, ok := values[strings.TrimPrefix(key, project.Name+":")]; ok {
			if err := stack.SetConfig(key, value); err != nil {
				return nil, err
			}
		}
	}
	return stack, stack.SetProgram(string(program))
}

var kubernetesVersion = regexp.MustCompile(`["'](1\.\d\d)["']`)

// exampleConfig holds what a user would look up in their own account.
func (w *Workspace) exampleConfig(program string) map[string]any {
	image := sandbox.Image{OS: boot.Ubuntu}
	if clusters := w.Cloud.Resources(sandbox.Cluster); len(clusters) > 0 {
		image.Version = clusters[0].State.Str("version")
	} else if named := kubernetesVersion.FindStringSubmatch(program); named != nil {
		image.Version = named[1]
	}
	return map[string]any{
		"vpcId":               sandbox.CustomVPC,
		"publicSubnetIds":     sandbox.PublicSubnets,
		"privateSubnetIds":    sandbox.PrivateSubnets,
		"subnetIds":           sandbox.PrivateSubnets,
		"amiId":               w.Cloud.AddImage(image),
		"permissionsBoundary": w.Cloud.BoundaryARN(),
		"hostedZoneId":        "Z0123456789ABCDEFGHIJ",
		"adminRoleArn":        w.Cloud.AdminARN(),
	}
}

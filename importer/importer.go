// Package importer writes the Pulumi project that adopts a live cluster. It only reads AWS: the components do the
// adopting, when the project is first deployed.
package importer

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/inventory"
)

// Source is AWS.
type Source interface {
	Region() string
	Inventory(ctx context.Context, cluster string) (inventory.Cluster, error)
	ScalingGroups(ctx context.Context, tagKeys ...string) ([]awsread.ScalingGroup, error)
}

const projectFile = "Pulumi.yaml"

// Import writes the project to a folder, which it makes if need be.
func Import(ctx context.Context, source Source, cluster, dir string) (Report, error) {
	if err := checkVacant(dir); err != nil {
		return Report{}, err
	}
	live, err := source.Inventory(ctx, cluster)
	switch {
	case errors.Is(err, awsread.ErrNotFound):
		return Report{}, fmt.Errorf("there is no cluster named %q in %s; check the name, --region and --profile",
			cluster, source.Region())
	case err != nil:
		return Report{}, fmt.Errorf("reading the cluster: %w", err)
	case live.IsElsewhere:
		return Report{}, errors.New("the cluster is on an Outpost or only registered with EKS, which no input states")
	case !inventory.IsSettled(live.Status):
		return Report{}, fmt.Errorf("the cluster is %s; import it once it is ACTIVE", live.Status)
	}
	report := Report{Dir: dir, Region: source.Region()}
	report.Adopted, report.LeftOut = choose(live)
	report.LeftOut = append(report.LeftOut, findSelfManaged(ctx, source, cluster)...)
	text, err := programOf(report.Adopted, report.Region)
	if err != nil {
		return Report{}, err
	}
	return report, create(filepath.Join(dir, projectFile), text)
}

// checkVacant also looks for the other files that Pulumi would take as the project, or as its program.
func checkVacant(dir string) error {
	for _, name := range []string{projectFile, "Pulumi.yml", "Pulumi.json", "Main.yaml", "Main.json"} {
		switch _, err := os.Lstat(filepath.Join(dir, name)); {
		case err == nil:
			return fmt.Errorf("%s exists, and is left as it is; give --out another folder", filepath.Join(dir, name))
		case !errors.Is(err, fs.ErrNotExist):
			return err
		}
	}
	return nil
}

func create(path string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(text)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

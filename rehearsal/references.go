package rehearsal

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
)

// organization is the only one that a backend of files has.
const organization = "organization"

// reference is another stack, of which only the outputs exist.
type reference struct {
	organization, project, stack string
	outputs                      map[string]any
}

type references []reference

func readReferences(given map[string]string) (all references, _ error) {
	for name, source := range given {
		parts := strings.Split(name, "/")
		if len(parts) != 3 {
			return nil, fmt.Errorf("--stack-reference %s: name the stack as ORGANIZATION/PROJECT/STACK", name)
		}
		text, err := []byte(source), error(nil)
		if !strings.HasPrefix(strings.TrimSpace(source), "{") {
			text, err = os.ReadFile(source)
		}
		r := reference{organization: parts[0], project: parts[1], stack: parts[2]}
		if err == nil {
			err = json.Unmarshal(text, &r.outputs)
		}
		if err != nil {
			return nil, fmt.Errorf("--stack-reference %s: %w; give what `pulumi stack output --json` prints, "+
				"or a file of that", name, err)
		}
		all = append(all, r)
	}
	return all, nil
}

// withThoseIn adds the stacks that some states refer to, with the outputs that they last read.
func (all references) withThoseIn(states []*export) references {
	for _, state := range states {
		for _, r := range state.Deployment.Resources {
			if r.Type != "pulumi:pulumi:StackReference" {
				continue
			}
			// Its name may lack the organization and the project.
			parts := strings.Split(string(r.ID), "/")
			found := reference{organization: organization, project: state.project, stack: parts[len(parts)-1]}
			if len(parts) == 3 {
				found.organization, found.project = parts[0], parts[1]
			}
			found.outputs, _ = r.Outputs["outputs"].(map[string]any)
			isKnown := func(other reference) bool {
				return other.project == found.project && other.stack == found.stack
			}
			if filepath.IsLocal(found.project) && filepath.IsLocal(found.stack) && !slices.ContainsFunc(all, isKnown) {
				all = append(all, found)
			}
		}
	}
	return all
}

// respell gives the references in a text the organization that the scratch backend has.
func (all references) respell(text string) string {
	for _, r := range all {
		text = strings.ReplaceAll(text, r.organization+"/"+r.project+"/", organization+"/"+r.project+"/")
	}
	return text
}

func (all references) text() (text string) {
	for _, r := range all {
		text += fmt.Sprintln(r.outputs)
	}
	return text
}

// createReferenced passes over the stacks that are rehearsed themselves.
func (s *session) createReferenced(ctx context.Context, all references) error {
	for _, r := range all {
		isIt := func(p *project) bool { return p.declared.Name == r.project && p.stack == r.stack }
		if slices.ContainsFunc(s.projects, isIt) {
			continue
		}
		dir := filepath.Join(s.dir, "references", r.project, r.stack)
		if err := errors.Join(os.MkdirAll(dir, 0o700),
			writeYAML(filepath.Join(dir, "Pulumi.yaml"), map[string]string{"name": r.project, "runtime": "yaml"}),
		); err != nil {
			return err
		}
		if _, err := s.pulumi(ctx, dir, "stack", "init", r.stack); err != nil {
			return err
		}
		state := export{Version: apitype.DeploymentSchemaVersionCurrent}
		state.Deployment.Resources = []apitype.ResourceV3{{
			URN:  resource.DefaultRootStackURN(tokens.QName(r.stack), tokens.PackageName(r.project)),
			Type: resource.RootStackType, Outputs: r.outputs,
		}}
		if err := s.importState(ctx, dir, filepath.Join(dir, "Pulumi."+r.stack+".yaml"), state); err != nil {
			return err
		}
	}
	return nil
}

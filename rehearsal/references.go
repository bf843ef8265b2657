package rehearsal

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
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

func (s *session) createReferenced(ctx context.Context, all references) error {
	for _, r := range all {
		dir := filepath.Join(s.dir, "references", r.project, r.stack)
		root := map[string]any{
			"urn":  fmt.Sprintf("urn:pulumi:%[1]s::%[2]s::pulumi:pulumi:Stack::%[2]s-%[1]s", r.stack, r.project),
			"type": "pulumi:pulumi:Stack", "outputs": r.outputs,
		}
		state, err := json.Marshal(map[string]any{"version": 3, "deployment": map[string]any{"resources": []any{root}}})
		if err := errors.Join(err, os.MkdirAll(dir, 0o700),
			os.WriteFile(filepath.Join(dir, "state.json"), state, 0o600),
			writeYAML(filepath.Join(dir, "Pulumi.yaml"), map[string]string{"name": r.project, "runtime": "yaml"}),
		); err != nil {
			return err
		}
		for _, args := range [][]string{{"stack", "init", r.stack}, {"stack", "import", "--file", "state.json"}} {
			if _, err := s.pulumi(ctx, dir, args...); err != nil {
				return err
			}
		}
	}
	return nil
}

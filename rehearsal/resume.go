package rehearsal

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

// readStates gives each state to its project, whose scratch stack then has the state's name.
func (s *session) readStates() error {
	if len(s.States) > 0 && len(s.Allowed) > 0 {
		return errors.New("--allow-provider cannot be used with --from: " +
			"that provider would change and delete the real resources in the state")
	}
	for _, file := range s.States {
		state, err := readExport(file)
		if err != nil {
			return err
		}
		if err := s.place(state); err != nil {
			return fmt.Errorf("--from %s: %w", file, err)
		}
	}
	return nil
}

func (s *session) place(state *export) error {
	var names []string
	for _, p := range s.projects {
		names = append(names, p.declared.Name)
	}
	at := slices.Index(names, state.project)
	switch {
	case at < 0:
		return fmt.Errorf("it is a state of the project %s, not of %s; name that project's folder",
			state.project, strings.Join(names, " or "))
	case s.projects[at].state != nil:
		return fmt.Errorf("the project %s has the state %s already", state.project, s.projects[at].state.file)
	case s.Stack != "" && path.Base(s.Stack) != state.stack:
		return fmt.Errorf("it is a state of the stack %s, not of %s; leave out --stack", state.stack, s.Stack)
	case !filepath.IsLocal(state.stack) || filepath.Base(state.stack) != state.stack:
		return fmt.Errorf("%q is not the name of a stack", state.stack)
	}
	for _, name := range state.providers() {
		if !isOurs(name) && !slices.Contains(harmless, name) {
			return fmt.Errorf("it has resources of the provider %s, for which the sandbox has no stand-in", name)
		}
	}
	s.projects[at].state, s.projects[at].stack = state, state.stack
	return nil
}

func (s *session) states() (all []*export) {
	for _, p := range s.projects {
		if p.state != nil {
			all = append(all, p.state)
		}
	}
	return all
}

// whereabouts are those of the account that the states or the saved file come from.
type whereabouts struct{ account, region, aws string }

func (s *session) findWhereabouts() (found whereabouts) {
	var ofCluster, ofAny arn.ARN
	for _, state := range s.states() {
		for _, r := range state.Deployment.Resources {
			name, _ := arn.Parse(sandbox.Object(r.Outputs).Str("arn")) // Not every resource has one.
			if r.External || name.AccountID == "" || name.AccountID == "aws" {
				continue
			}
			if r.Type == "aws:eks/cluster:Cluster" {
				ofCluster = cmp.Or(ofCluster, name)
			}
			ofAny.AccountID, ofAny.Region = cmp.Or(ofAny.AccountID, name.AccountID), cmp.Or(ofAny.Region, name.Region)
			// A default provider may have no version in the state, but only v7 writes a resource's region.
			if name.Region != "" && strings.Contains(r.Provider, "pulumi:providers:aws::default") {
				found.aws = map[bool]string{false: schemas.AWS6, true: schemas.AWS7}[r.Outputs["region"] != nil]
			}
		}
	}
	found.account = cmp.Or(ofCluster.AccountID, ofAny.AccountID, s.saved.Site.Account)
	found.region = cmp.Or(ofCluster.Region, ofAny.Region, s.saved.Site.Region)
	return found
}

// mostGuesses bounds the previews that learn a state's secrets. One is needed for each that is computed from another.
const mostGuesses = 5

// resume fills the sandbox and the scratch stacks, and judges the groups as they are today.
func (s *session) resume(ctx context.Context) error {
	if len(s.States) == 0 && s.AccountFile == "" {
		return nil
	}
	for guesses := 1; ; guesses++ {
		undo, err := s.fill(ctx)
		if err != nil {
			return err
		}
		s.today = s.observe()
		if guesses == mostGuesses || !s.learnSecrets(ctx) {
			return nil
		}
		undo()
	}
}

func (s *session) fill(ctx context.Context) (undo func(), _ error) {
	var recorded []sandbox.Recorded
	for _, p := range s.projects {
		if p.state == nil {
			continue
		}
		s.say("Reading the state of %s, with %d resources", p.declared.Name, len(p.state.Deployment.Resources))
		incomplete := p.state.claimsWithSecrets()
		for _, r := range Recorded(p.state.Deployment.Resources) {
			r.Incomplete = incomplete[resource.URN(r.URN)]
			recorded = append(recorded, r)
		}
		scratch := *p.state
		scratch.Deployment.Resources = slices.Clone(scratch.Deployment.Resources)
		scratch.leaveOut(func(r apitype.ResourceV3) bool { return incomplete[r.URN] })
		if err := s.importState(ctx, p.dir, p.stackFile(p.dir), scratch); err != nil {
			return nil, fmt.Errorf("--from %s: %w", p.state.file, err)
		}
	}
	return s.cloud.Resume(recorded, s.saved), nil
}

// claimsWithSecrets lists the claims on aws-auth that the plugin could not read. The update makes them anew.
func (e *export) claimsWithSecrets() map[resource.URN]bool {
	claims := map[resource.URN]bool{}
	for _, s := range e.secrets {
		claims[s.urn] = claims[s.urn] || s.wasEncrypted && s.urn.Type() == "eks:index:AwsAuthClaim"
	}
	return claims
}

// learnSecrets previews the programs, to hear what they give. A preview that fails may yet have told some of it.
func (s *session) learnSecrets(ctx context.Context) (hasLearned bool) {
	for _, p := range s.projects {
		if p.state != nil && p.state.hasSecretInputs() {
			stop := s.cloud.Listen()
			s.run(ctx, p, []string{"preview"})
			hasLearned = p.state.learn(stop()) || hasLearned
		}
	}
	return hasLearned
}

// importState has the CLI encrypt the secrets with the scratch stack's passphrase.
func (s *session) importState(ctx context.Context, dir, stackFile string, state export) error {
	var scratch settings
	if err := readYAML(stackFile, &scratch); err != nil {
		return err
	}
	var resources []apitype.ResourceV3
	for _, r := range state.Deployment.Resources {
		resources = append(resources, importable(r))
	}
	text, err := json.Marshal(map[string]any{
		"version": state.Version, "features": state.Features, "deployment": map[string]any{
			"resources":         resources,
			"secrets_providers": map[string]any{"type": "passphrase", "state": map[string]string{"salt": scratch.Salt}},
		},
	})
	file := filepath.Join(s.dir, "import.json")
	if err := errors.Join(err, os.WriteFile(file, text, 0o600)); err != nil {
		return err
	}
	_, err = s.pulumi(ctx, dir, "stack", "import", "--file", file)
	return err
}

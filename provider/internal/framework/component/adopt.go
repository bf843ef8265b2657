package component

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// An adoption changes nothing in AWS. Components compare their inputs with AWS first, but cannot see what a transform
// or the provider's defaultTags add, and the engine updates whatever it has imported and finds to differ. So this file
// holds every child to that promise, whichever code registers it.

// AdoptInput is the input that asks for an adoption.
var AdoptInput = input.Path("adopt")

// BeginAdoption has the construct refuse any child that it does not import, and any step that would change one.
func (s *Scope) BeginAdoption() { s.isAdopting = true }

// IsAdopting reports whether the construct takes over what exists.
func (s *Scope) IsAdopting() bool { return s.isAdopting }

// holdUnchanged refuses a child that an adoption would create, and guards one that it imports.
func (s *Scope) holdUnchanged(name string, options ...pulumi.ResourceOption) pulumi.ResourceOption {
	if !s.isAdopting || s.Err() != nil {
		return pulumi.Composite()
	}
	if given, err := pulumi.NewResourceOptions(options...); err != nil || given.Import == nil {
		s.Report(input.Refusal.At(AdoptInput, "changes nothing in AWS, and the program asks for %s, which is new; "+
			"add that after this update", name))
	}
	s.guarded.Do(func() {
		name := s.HookName + "-adopt-" + input.Digest(string(s.root.Self().URN()))
		hook, err := s.Ctx.RegisterResourceHook(name, refuseStep, &pulumi.ResourceHookOptions{OnDryRun: true})
		s.Fail(err)
		s.adoptionHooks = []*pulumi.ResourceHook{hook}
	})
	hooks := s.adoptionHooks
	return pulumi.ResourceHooks(&pulumi.ResourceHookBinding{BeforeCreate: hooks, BeforeUpdate: hooks})
}

// inputsBehind has the input for each property of a child that no component compares beforehand.
var inputsBehind = map[string]string{
	"retentionInDays": "logRetentionInDays", "kmsKeyId": "logKmsKeyArn", "tagsAll": "the AWS provider's defaultTags",
}

func refuseStep(step *pulumi.ResourceHookArgs) error {
	change := Change{
		Before:      resource.FromResourcePropertyMap(step.OldOutputs),
		Asked:       resource.FromResourcePropertyMap(step.NewInputs),
		AskedBefore: resource.FromResourcePropertyMap(step.OldInputs),
	}
	var differing []string
	for name := range change.Asked.AllStable {
		if change.Before.Len() > 0 && !strings.HasPrefix(name, "__") && change.Alters(name) {
			differing = append(differing, cmp.Or(inputsBehind[name], name))
		}
	}
	if len(differing) == 0 {
		differing = []string{"its inputs, and the program's transforms"}
	}
	return fmt.Errorf("an adoption changes nothing in AWS, and this step would change %s; check %s, and make the "+
		"change after this update. If AWS has changed since an adoption that did not finish, add --refresh",
		step.Name, strings.Join(differing, ", "))
}

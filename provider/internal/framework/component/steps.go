package component

import (
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// Step is what this deployment did to a child. The engine answers a registration in the same way whether it created
// the resource, changed it or skipped it, so a hook has to tell. A preview has no steps.
type Step struct {
	Created, Updated bool
	// Rerun means that the update was one that the engine sends after a failure. The AWS provider has recorded the
	// values that it meant to send, so it sends nothing, reads AWS, and succeeds.
	Rerun bool
	// Unapplied names the inputs that such a rerun showed AWS not to have. It cannot show that of a set.
	Unapplied []string
}

// Taken reports whether the deployment created or updated the child.
func (step Step) Taken() bool { return step.Created || step.Updated }

type stepKey urn.URN

// Step waits for the child.
func (c Child) Step() Step {
	stored, _ := c.scope.Run.shared.Load(stepKey(c.URN()))
	step, _ := stored.(Step)
	return step
}

// IsUndone is true for a creation that --target skipped, or that --continue-on-error let fail.
func (c Child) IsUndone() bool {
	_, custom := c.resource.(pulumi.CustomResource)
	return custom && c.ID().Unknown
}

// ownersOf holds the constructs that have a child of some name. A hook is told the URN, which is not known beforehand.
func (run *Run) ownersOf(name string) *sync.Map {
	type key string
	return Shared(run, key(name), func() *sync.Map { return new(sync.Map) })
}

func (s *Scope) watchSteps(name string) pulumi.ResourceOption {
	type key struct{}
	run := s.Run
	run.ownersOf(name).Store(s.construct, nil)
	register := func(suffix string, hook func(*pulumi.ResourceHookArgs)) []*pulumi.ResourceHook {
		registered, err := s.Ctx.RegisterResourceHook(s.HookName+suffix, func(args *pulumi.ResourceHookArgs) error {
			hook(args)
			return nil
		}, nil)
		s.Fail(err)
		return []*pulumi.ResourceHook{registered}
	}
	return Shared(run, key{}, func() pulumi.ResourceOption {
		before := register("-before", func(args *pulumi.ResourceHookArgs) {
			for owner := range run.ownersOf(args.Name).Range {
				if args.Type.Package() == "aws" {
					owner.(*construct).beforeSteps()
				}
			}
		})
		after := register("", func(args *pulumi.ResourceHookArgs) { run.shared.Store(stepKey(args.URN), stepOf(args)) })
		return pulumi.ResourceHooks(&pulumi.ResourceHookBinding{
			BeforeCreate: before, BeforeUpdate: before, AfterCreate: after, AfterUpdate: after,
		})
	})
}

// stepOf goes by the inputs as transforms have left them, which only a hook sees.
func stepOf(args *pulumi.ResourceHookArgs) Step {
	if len(args.OldOutputs) == 0 {
		return Step{Created: true}
	}
	asked, askedBefore := settingsOf(args.NewInputs), settingsOf(args.OldInputs)
	has, hadClaimed := settingsOf(args.NewOutputs), settingsOf(args.OldOutputs)
	step := Step{Updated: true, Rerun: maps.Equal(asked, askedBefore)}
	for _, side := range []settings{asked, askedBefore} {
		for one := range side {
			wasClaimed := asked[one] != askedBefore[one] && hadClaimed[one] == asked[one]
			step.Rerun = step.Rerun || wasClaimed
			if wasClaimed && has[one] != asked[one] {
				step.Unapplied = append(step.Unapplied, one.input)
			}
		}
	}
	step.Unapplied = slices.Compact(slices.Sorted(slices.Values(step.Unapplied)))
	return step
}

// setting is one plain value. Its path has no indexes, since AWS returns many lists in an order of its own.
type setting struct{ input, path, value string }

type settings map[setting]bool

func settingsOf(properties resource.PropertyMap) settings {
	all := settings{}
	for name, value := range properties {
		if !resource.IsInternalPropertyKey(name) {
			all.add(setting{input: string(name)}, value)
		}
	}
	return all
}

func (all settings) add(at setting, value resource.PropertyValue) {
	switch {
	case value.IsSecret():
		all.add(at, value.SecretValue().Element)
	case value.IsArray():
		for _, item := range value.ArrayValue() {
			all.add(at, item)
		}
	case value.IsObject():
		for key, field := range value.ObjectValue() {
			all.add(setting{input: at.input, path: at.path + "." + string(key)}, field)
		}
	case !value.IsNull():
		at.value = fmt.Sprint(value.V)
		all[at] = true
	}
}

package component

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// After a failed update, the AWS provider records the values that it meant to send. The rerun then finds nothing
// to do, reads the old values back from AWS, and is green. Only a hook sees the state on both sides of that step,
// and the inputs as transforms have left them.

// unappliedKey leads to the inputs of a child that this deployment's update of it did not bring about.
type unappliedKey urn.URN

// watchUpdates is the option that has the engine show us each update of a child.
func (s *Scope) watchUpdates() pulumi.ResourceOption {
	if s.HookName == "" {
		return pulumi.Composite()
	}
	type key struct{}
	run := s.Run
	hook := Shared(run, key{}, func() *pulumi.ResourceHook {
		hook, err := s.Ctx.RegisterResourceHook(s.HookName, func(step *pulumi.ResourceHookArgs) error {
			run.shared.Store(unappliedKey(step.URN), unapplied(step))
			return nil
		}, nil)
		s.Fail(err)
		return hook
	})
	return pulumi.ResourceHooks(&pulumi.ResourceHookBinding{AfterUpdate: []*pulumi.ResourceHook{hook}})
}

// IsUntouched waits for a child, and reports whether this deployment is known to have sent no update of it.
func (c Child) IsUntouched() bool {
	_, updated := c.scope.Run.shared.Load(unappliedKey(c.URN()))
	return c.scope.HookName != "" && !updated
}

// checkApplied waits for a child, and fails if its update was such a rerun.
func (c Child) checkApplied() error {
	stored, _ := c.scope.Run.shared.Load(unappliedKey(c.URN()))
	if inputs, _ := stored.([]string); len(inputs) > 0 {
		return fmt.Errorf("AWS does not have the new %s of %s, because an earlier update failed to finish. "+
			"The state is now true again: remove that failure's cause, and run the update once more",
			strings.Join(inputs, " and "), c.URN().Name())
	}
	return nil
}

// unapplied names the inputs with an edit that the old state claimed to have, and that the new state lacks.
func unapplied(step *pulumi.ResourceHookArgs) []string {
	asked, askedBefore := settingsOf(step.NewInputs), settingsOf(step.OldInputs)
	has, hadClaimed := settingsOf(step.NewOutputs), settingsOf(step.OldOutputs)
	inputs := map[string]bool{}
	for _, side := range []settings{asked, askedBefore} {
		for one := range side {
			isEdit := asked[one] != askedBefore[one]
			if isEdit && hadClaimed[one] == asked[one] && has[one] != asked[one] {
				inputs[one.input] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(inputs))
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

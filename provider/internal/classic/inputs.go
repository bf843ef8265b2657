// Package classic has the oddities of pulumi-eks 3.9.1, which the clusters that it made must keep, and the adoption of
// those clusters. What is only another default is a value of defaults.Classic.
package classic

import (
	"reflect"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
)

// Is reports whether a set keeps those oddities.
func Is(set defaults.Set) bool { return set.Name == defaults.Classic.Name }

// oddity is what pulumi-eks makes of an input.
type oddity struct {
	// applies takes an input that was given, and whether it is false or 0.
	applies func(given input.Meta, isZero bool) bool
	dropped bool
	warning string
}

var ignored = "has no effect, as in pulumi-eks; " + defaults.Advice + " to apply it, or remove it"

func always(input.Meta, bool) bool          { return true }
func ifTrue(_ input.Meta, isZero bool) bool { return !isZero }
func ifPlainZero(given input.Meta, isZero bool) bool {
	return isZero && given.Known() && !given.Deferred()
}

// oddities are by the name of the input.
var oddities = map[string]oddity{
	"encryptRootBlockDevice": {always, true, ignored},
	"cloudFormationTags":     {always, true, ignored},
	"customNetworkConfig":    {ifTrue, true, ignored},
	"warmIpTarget":           {ifPlainZero, true, ignored},
	"warmPrefixTarget":       {ifPlainZero, true, ignored},
	"eniMtu":                 {ifPlainZero, true, ignored},
	"nodePortSupport":        {ifPlainZero, true, ignored},
	"cniConfigureRpfilter":   {ifPlainZero, true, ignored},
	// This one is off by default, so ignoring false needs no warning.
	"enablePrefixDelegation": {ifPlainZero, true, ""},

	"proxy": {always, false, "applies only to writes to aws-auth; " + defaults.Advice + " to put it in the kubeconfig"},
	"addonRefresh": {always, false, "has no effect, since a classic cluster keeps no add-on versions; pin one, or " +
		defaults.Advice},
}

// PlanInputs drops from a struct of inputs those that pulumi-eks ignores, and warns of them.
func PlanInputs[T any](set defaults.Set, args T) (_ T, problems input.Problems) {
	all := reflect.ValueOf(&args).Elem()
	for _, field := range input.Fields(all.Type()) {
		odd, listed := oddities[field.Name]
		given, content, _ := input.Unwrap(field.In(all))
		if !Is(set) || !listed || !given.Given || !odd.applies(given, content.IsZero()) {
			continue
		}
		if odd.warning != "" {
			problems.Warn(given, "%s", odd.warning)
		}
		if odd.dropped {
			field.In(all).SetZero()
		}
	}
	return args, problems
}

// Ignored warns of those that were given of some inputs, which pulumi-eks ignores beside others.
func Ignored(inputs ...input.Meta) (problems input.Problems) {
	for _, given := range inputs {
		if given.Given {
			problems.Warn(given, "%s", ignored)
		}
	}
	return problems
}

// CountsAsSet reports whether a value is an empty output or secret, which pulumi-eks never looks inside.
func CountsAsSet[T comparable](set defaults.Set, v input.Value[T]) (counts bool, problems input.Problems) {
	if counts = Is(set) && input.IsEmptyOutput(v); counts {
		problems.Warn(v, "counts as set although it is empty or false, as in pulumi-eks, "+
			"because it is an output or a secret; pass a plain value, or %s", defaults.Advice)
	}
	return counts, problems
}

// MatchesNobody warns of a role that pulumi-eks maps with its path, with which the authenticator never finds it.
func MatchesNobody(role input.Source) (problems input.Problems) {
	problems.Warn(role, "grants nothing, as in pulumi-eks, because aws-auth matches no role with a path; "+
		"write it as role/name, or %s", defaults.Advice)
	return problems
}

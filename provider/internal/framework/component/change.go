package component

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Change is a step that the engine is about to take on a child, or in a preview would take. Only the engine knows
// what --target, --replace, a refresh and the program's transforms have made of what we sent.
type Change struct {
	// Creates is true of a replacement too.
	Creates bool
	// Before has the outputs of the resource that is updated or replaced, and is empty for a first creation.
	Before property.Map
	// Asked are the inputs, and AskedBefore those of the resource that is updated.
	Asked, AskedBefore property.Map
}

// Replaces reports whether a new resource takes the place of one in the stack.
func (c Change) Replaces() bool { return c.Creates && c.Before.Len() > 0 }

// Alters reports whether an update gives the input at a path another value than the resource has, or removes it.
func (c Change) Alters(path string) bool {
	return !c.Creates && alters(input.At(c.Asked, path), input.At(c.AskedBefore, path), input.At(c.Before, path))
}

// alters passes over what the resource has and was never asked for, which AWS has filled in.
func alters(asked, askedBefore, has property.Value) bool {
	switch {
	case asked.IsNull():
		return !askedBefore.IsNull() && !alters(askedBefore, property.Value{}, has)
	case asked.IsMap():
		for _, side := range []property.Value{asked, askedBefore} {
			for key := range fieldsOf(side).All {
				of := func(v property.Value) property.Value { return fieldsOf(v).Get(key) }
				if !strings.HasPrefix(key, "__") && alters(of(asked), of(askedBefore), of(has)) {
					return true
				}
			}
		}
		return false
	case asked.IsArray():
		isSame := func(a, b property.Value) bool { return !alters(a, property.Value{}, b) }
		return !slices.EqualFunc(itemsOf(asked), itemsOf(has), isSame)
	}
	return asked.IsComputed() || textOf(asked) != textOf(has)
}

func fieldsOf(v property.Value) property.Map {
	if !v.IsMap() {
		return property.Map{}
	}
	return v.AsMap()
}

func itemsOf(v property.Value) []property.Value {
	if !v.IsArray() {
		return nil
	}
	return v.AsArray().AsSlice()
}

// textOf spells a plain value. The AWS provider leaves out some that are zero.
func textOf(v property.Value) string {
	if content := input.Read[input.Value[any]](v).V; content != nil && !reflect.ValueOf(content).IsZero() {
		return fmt.Sprint(content)
	}
	return ""
}

type watcherKey urn.URN

// BeforeChange has a function called before each step that creates or updates a child, in a preview too.
// The function may make lookups, and must not wait for a child.
func (s *Scope) BeforeChange(token, name string, watch func(Change)) pulumi.ResourceOption {
	return s.BeforeChangeUnder(s.Self().URN(), token, name, watch)
}

// BeforeChangeUnder is BeforeChange for a child that has another parent, or with an empty URN none.
func (s *Scope) BeforeChangeUnder(parent urn.URN, token, name string, watch func(Change)) pulumi.ResourceOption {
	var parentType tokens.Type
	if parent.IsValid() {
		parentType = parent.QualifiedType()
	}
	stack, project := tokens.QName(s.Ctx.Stack()), tokens.PackageName(s.Ctx.Project())
	child := urn.New(stack, project, parentType, tokens.Type(token), name)
	run := s.Run
	run.shared.Store(watcherKey(child), func(change Change) {
		// A component that is new and has not had to read the checkpoint has nothing in it.
		if change.Creates && (!s.IsNew() || IsShared(run, checkpointKey{})) {
			change.Before = s.SavedChild(token, name)
		}
		watch(change)
	})
	type key struct{}
	return Shared(run, key{}, func() pulumi.ResourceOption {
		hook, err := s.Ctx.RegisterResourceHook(s.HookName+"-change", run.tellWatcher,
			&pulumi.ResourceHookOptions{OnDryRun: true})
		s.Fail(err)
		hooks := []*pulumi.ResourceHook{hook}
		return pulumi.ResourceHooks(&pulumi.ResourceHookBinding{BeforeCreate: hooks, BeforeUpdate: hooks})
	})
}

// CheckBeforeUpdate has a function called before the engine updates a child, in a preview too. What the function
// refuses stops that step. A component can have one such check.
func (s *Scope) CheckBeforeUpdate(check func()) pulumi.ResourceOption {
	run := func(*pulumi.ResourceHookArgs) (err error) {
		defer func() { err = cmp.Or(Recovered(recover()), s.Err()) }()
		check()
		return nil
	}
	name := s.HookName + "-check-" + input.Digest(string(s.Self().URN()))
	hook, err := s.Ctx.RegisterResourceHook(name, run, &pulumi.ResourceHookOptions{OnDryRun: true})
	s.Fail(err)
	return pulumi.ResourceHooks(&pulumi.ResourceHookBinding{BeforeUpdate: []*pulumi.ResourceHook{hook}})
}

func (run *Run) tellWatcher(args *pulumi.ResourceHookArgs) (err error) {
	defer func() { err = Recovered(recover()) }()
	if watch, found := run.shared.Load(watcherKey(args.URN)); found {
		watch.(func(Change))(Change{
			Creates:     len(args.OldOutputs) == 0,
			Before:      resource.FromResourcePropertyMap(args.OldOutputs),
			Asked:       resource.FromResourcePropertyMap(args.NewInputs),
			AskedBefore: resource.FromResourcePropertyMap(args.OldInputs),
		})
	}
	return nil
}

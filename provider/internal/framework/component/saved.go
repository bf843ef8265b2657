package component

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/env"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/retry"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Saved is a resource as the stack's last checkpoint has it.
type Saved struct {
	URN     urn.URN
	Outputs property.Map
}

// SavedChild finds a child of the component in the checkpoint, under the component's name or a former one.
// The outputs are empty if there is no such child.
//
// Reading the checkpoint takes as long as loading the stack does, so this is for a component that is new,
// has failed or has an earlier format, and not for every run.
func (s *Scope) SavedChild(token, name string) property.Map {
	self := s.Self().URN()
	if !self.IsValid() {
		return property.Map{}
	}
	all := s.findSaved()
	own := urn.New(self.Stack(), self.Project(), self.QualifiedType(), tokens.Type(token), name)
	for _, candidate := range append([]urn.URN{own}, s.formerURNs(token, name)...) {
		if outputs, found := all[candidate]; found {
			return outputs
		}
	}
	return property.Map{}
}

// SavedAt finds any resource in the checkpoint.
func (s *Scope) SavedAt(resource urn.URN) property.Map { return s.findSaved()[resource] }

// SavedNamed lists the checkpoint's resources of a type and a name, whatever their parent.
func (s *Scope) SavedNamed(token, name string) []Saved {
	return s.indexSaved(token, "", func(saved Saved) string { return saved.URN.Name() })[name]
}

// SavedOfType lists the checkpoint's resources of a type.
func (s *Scope) SavedOfType(token string) []Saved {
	return s.indexSaved(token, "*", func(Saved) string { return "" })[""]
}

// SavedWith lists the checkpoint's resources of a type that have some text in an output.
func (s *Scope) SavedWith(token, output, text string) []Saved {
	textOf := func(saved Saved) string { return input.Read[string](saved.Outputs.Get(output)) }
	return s.indexSaved(token, output, textOf)[text]
}

func (s *Scope) indexSaved(token, by string, keyOf func(Saved) string) map[string][]Saved {
	all := s.findSaved()
	if len(all) == 0 {
		return nil
	}
	type key struct{ token, by string }
	return Shared(s.Run, key{token, by}, func() map[string][]Saved {
		index := map[string][]Saved{}
		for resourceURN, outputs := range all {
			if saved := (Saved{resourceURN, outputs}); string(resourceURN.Type()) == token {
				index[keyOf(saved)] = append(index[keyOf(saved)], saved)
			}
		}
		return index
	})
}

// hasCheckpoint reports whether the stack is known to have one. The CLI crashes when asked for that of a stack
// that has none. An update writes it at its first step, unless it has been told to skip checkpoints.
func (s *Scope) hasCheckpoint() bool {
	// The engine tells of no creation for what it reads or imports, and only an adoption imports these kinds.
	kinds := []tokens.Type{
		"eks:index:State", "aws:iam/role:Role", "aws:eks/cluster:Cluster",
		"aws:ec2/securityGroup:SecurityGroup",
	}
	existed := func(c Child) bool {
		isImported := s.isAdopting && c.IsInAWS()
		return c.watched && c.ID().Known() && slices.Contains(kinds, c.URN().Type()) && !c.Step().Created && !isImported
	}
	return !s.IsNew() || s.OwnProvider.V.ID.Known() && (s.Preview() || !env.SkipCheckpoints.Value()) ||
		slices.ContainsFunc(s.Children(), existed)
}

type checkpointKey struct{}

// findSaved reads the checkpoint, if there is one, once in a deployment.
func (s *Scope) findSaved() map[urn.URN]property.Map {
	if !IsShared(s.Run, checkpointKey{}) && !s.hasCheckpoint() {
		return nil
	}
	all, err := SharedOrError(s.Run, checkpointKey{}, func() (all map[urn.URN]property.Map, err error) {
		// The file backend rewrites a checkpoint's attributes in place, so a read can run into this update's own write.
		attempt := func(try int, _ time.Duration) (bool, any, error) {
			all, err = s.readCheckpoint()
			return err == nil || try == 5, nil, nil
		}
		_, _, stopped := retry.Until(s.Ctx.Context(), retry.Acceptor{Accept: attempt})
		return all, cmp.Or(stopped, err)
	})
	if err != nil {
		s.Fail(fmt.Errorf("reading the stack's saved state: %w", err))
	}
	return all
}

func (s *Scope) readCheckpoint() (map[urn.URN]property.Map, error) {
	name := s.Ctx.Stack()
	// This is the organization of every DIY backend, and the older ones take nothing but a stack's own name.
	if organization := s.Ctx.Organization(); organization != "organization" {
		name = path.Join(organization, s.Ctx.Project(), name)
	}
	args := map[string]*structpb.Value{"stackName": structpb.NewStringValue(name)}
	request := &rpc.ResourceInvokeRequest{
		Tok:             "pulumi:pulumi:readStackResourceOutputs",
		Args:            &structpb.Struct{Fields: args},
		AcceptResources: true,
	}
	all := map[urn.URN]property.Map{}
	return all, s.CallMonitor(func(ctx context.Context, monitor rpc.ResourceMonitorClient) error {
		response, err := monitor.Invoke(ctx, request)
		if err != nil {
			return err
		}
		options := plugin.MarshalOptions{KeepSecrets: true, KeepResources: true, KeepUnknowns: true}
		answer, err := plugin.UnmarshalProperties(response.GetReturn(), options)
		for resourceURN, saved := range input.Object(resource.FromResourcePropertyMap(answer), "outputs").All {
			all[urn.URN(resourceURN)] = input.Object(saved.AsMap(), "outputs")
		}
		return err
	})
}

package provider

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/observe"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/kubernetes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// keyOf returns where the resource with an id is stored.
func keyOf(c *store.Change, id string) (string, error) {
	if c.Kind == kinds.PodIdentityAssociation {
		// An import names the cluster too, before a comma.
		return id[strings.Index(id, ",")+1:], nil
	}
	if !c.Kind.InKubernetes() {
		return id, nil
	}
	plane, err := kubernetes.Connect(c.Store, c.Provider)
	if err != nil {
		return "", err
	}
	return plane.Name + "/" + id, nil
}

func create(c *store.Change) error {
	b := Behaviours[c.Kind]
	c.Next = c.KnownPlan()
	if b.AutoName != "" {
		c.Next.Fill(props.Object{b.AutoName: c.Next.Str(b.AutoName+"Prefix") + c.Fresh(26)})
	}
	id := b.ID(c)
	key, err := keyOf(c, id)
	if err != nil {
		return err
	}
	if !c.Rehearsal.Disown(c.Kind, id) && c.Get(c.Kind, key) != nil && b.Taken != "" {
		return store.Refuse(b.Taken, "%s %s already exists", c.Kind.Short(), id)
	}
	c.Record = &store.Record{Resource: store.Resource{Kind: c.Kind, ID: id}, Key: key}
	_, canFail := store.FailedStatus[c.Kind]
	if canFail && c.Doomed != nil {
		c.Record.Failed, c.Record.Cause, c.Record.FailedAt = true, c.Doomed, c.Tick()
	}
	return commit(c)
}

// Update sends only what the plan changed, so edits made behind Pulumi's back survive it.
func Update(c *store.Change, id string) error {
	key, err := keyOf(c, id)
	if err != nil {
		return err
	}
	if c.Record = c.Get(c.Kind, key); c.Record == nil {
		return store.Refuse("ResourceNotFoundException", "%s %s does not exist", c.Kind.Short(), id)
	}
	if c.Record.Failed && c.Kind != kinds.AutoScalingGroup && c.TouchesOtherThan("tags") {
		return store.Refuse("InvalidRequestException", "%s %s cannot be updated, as its creation failed",
			c.Kind.Short(), id)
	}
	c.Next = c.Record.State.Clone()
	for _, e := range c.Edits {
		if e.After != props.Unknown {
			c.Next.SetAt(e.Path, e.After)
		}
	}
	if slices.Contains(resendsAll, c.Kind) {
		maps.Copy(c.Next, c.KnownPlan())
	}
	// AWS keeps nothing that only steered the provider of the tool from which a resource was imported.
	maps.DeleteFunc(c.Next, func(key string, _ any) bool {
		return c.Planned[key] == nil && (c.Touches(key) || slices.Contains(Behaviours[c.Kind].Unread, key))
	})
	return commit(c)
}

func commit(c *store.Change) error {
	delete(c.Next, "region") // It is the provider's, and v6 must not find it.
	if err := Behaviours[c.Kind].Save(c); err != nil {
		return err
	}
	if !c.Kind.InKubernetes() {
		c.Next["id"] = c.Record.ID
	}
	if _, taggable := SpecOf(c.Provider, c.Kind).Properties["tagsAll"]; taggable {
		c.Next.Set("tagsAll", c.Next.Obj("tags"))
	}
	c.Record.State, c.Record.URN, c.Record.Provider = c.Next, c.URN, c.Provider
	if c.Record.Failed {
		c.Record.Fail(c.Record.Cause)
	}
	c.Put(c.Record)
	rewireFor(c.Store, c.Kind)
	observe.Watch(c.Store)
	return nil
}

// Delete succeeds for what is already gone, as the real provider does.
func Delete(s *store.Store, kind kinds.Kind, key string) error {
	r := s.Get(kind, key)
	if r == nil {
		return nil
	}
	if remove := Behaviours[kind].Remove; remove != nil {
		if err := remove(s, r); err != nil {
			return err
		}
	}
	delete(s.Live[kind], key)
	rewireFor(s, kind)
	observe.Watch(s)
	return nil
}

// Add creates an AWS resource as another tool would: from Pulumi inputs, under the same rules, without waiting
// for it to become ready.
// It takes the lock itself.
func Add(s *store.Store, kind kinds.Kind, inputs props.Object) (store.Resource, error) {
	c := &store.Change{Store: s, Kind: kind, Inputs: inputs.Clone(), Provider: s.NewProvider("", nil)}
	if failures := Check(c.Provider, kind, c.Inputs); len(failures) > 0 {
		return store.Resource{}, errors.New(strings.Join(failures, "; "))
	}
	if err := MakePlan(c, nil); err != nil {
		return store.Resource{}, err
	}
	defer s.Lock()()
	if err := create(c); err != nil {
		return store.Resource{}, err
	}
	return c.Record.Snapshot(), nil
}

// rewireFor follows a change to a resource of a kind.
func rewireFor(s *store.Store, kind kinds.Kind) {
	if Behaviours[kind].Rewires {
		network.Rewire(s)
	}
}

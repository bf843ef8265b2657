package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// Resource is a copy of something that exists in the sandbox.
type Resource struct {
	Kind Kind
	ID   string
	// URN is the one it was last created or updated under. It is empty for what EKS or a test made.
	URN string
	// Provider is the provider instance that did so.
	Provider Provider
	// State is what a refresh would read.
	State Object
	// Versions holds every version of a launch template, the first at index 0.
	Versions []Object
	// Rolls counts how often a group's nodes were replaced in place.
	Rolls int
	// Failed marks a cluster, managed group, add-on or Fargate profile that EKS accepted and could not create, and an
	// Auto Scaling group that launches nothing.
	Failed bool
}

// Name returns the resource's name in the Pulumi program.
func (r Resource) Name() string { return logicalName(r.URN) }

func logicalName(urn string) string {
	parts := strings.SplitN(urn, "::", 4)
	return parts[len(parts)-1]
}

// record is a live resource, with what AWS knows about it and does not show.
type record struct {
	Resource
	// key is the id, or for a Kubernetes object the cluster's name and the id.
	key string
	// cluster is the cluster that takes this resource along when it is deleted.
	cluster string
	// principalID is the unique id that an access entry's role had when the entry was made.
	principalID string
	// image is what EKS chose for a managed group.
	image Image
	// instances are a group's, which has launched so many in all. The slice is replaced, never edited.
	instances []ec2Instance
	launched  int
	// refreshes has the time at which each instance refresh started.
	refreshes []time.Time
	// cause is why the resource Failed, at failedAt.
	cause    error
	failedAt time.Time
	// status and issues are those of SetHealth.
	status  string
	issues  []Issue
	updates []*eksUpdate
}

func (r *record) snapshot() Resource {
	copied := r.Resource
	copied.State, copied.Versions = r.State.clone(), slices.Clone(r.Versions)
	return copied
}

func (s *Sandbox) get(kind Kind, key string) *record { return s.live[kind][key] }

func (s *Sandbox) all(kind Kind) []*record {
	return slices.SortedFunc(maps.Values(s.live[kind]), func(a, b *record) int { return cmp.Compare(a.key, b.key) })
}

// where returns the resources that have a value at path.
func (s *Sandbox) where(kind Kind, path string, value any) []*record {
	return slices.DeleteFunc(s.all(kind), func(r *record) bool { return !slices.Contains(r.State.All(path), value) })
}

func (s *Sandbox) first(kind Kind, path string, value any) *record {
	if found := s.where(kind, path, value); len(found) > 0 {
		return found[0]
	}
	return nil
}

func (s *Sandbox) put(r *record) {
	if s.live[r.Kind] == nil {
		s.live[r.Kind] = map[string]*record{}
	}
	s.live[r.Kind][r.key] = r
}

// putForCluster stores something that EKS makes for a cluster.
func (s *Sandbox) putForCluster(cluster string, kind Kind, id string, state Object) *record {
	r := &record{Resource: Resource{Kind: kind, ID: id, State: state.clone()}, key: id, cluster: cluster}
	r.State["id"] = id
	s.put(r)
	return r
}

// keyOf returns where the resource with an id is stored.
func (c *change) keyOf(id string) (string, error) {
	if !c.kind.inKubernetes() {
		return id, nil
	}
	plane, err := c.connect(c.provider)
	if err != nil {
		return "", err
	}
	return plane.name + "/" + id, nil
}

func (c *change) create() error {
	b := behaviours[c.kind]
	c.next = c.knownPlan()
	if b.autoName != "" {
		c.next.fill(Object{b.autoName: c.next.Str(b.autoName+"Prefix") + c.fresh(26)})
	}
	id := b.id(c)
	key, err := c.keyOf(id)
	if err != nil {
		return err
	}
	if !c.rehearsal.disown(c.kind, id) && c.get(c.kind, key) != nil && b.taken != "" {
		return refuse(b.taken, "%s %s already exists", c.kind.Short(), id)
	}
	c.record = &record{Resource: Resource{Kind: c.kind, ID: id}, key: key}
	_, canFail := failedStatus[c.kind]
	if canFail && c.doomed != nil {
		c.record.Failed, c.record.cause, c.record.failedAt = true, c.doomed, c.tick()
	}
	return c.commit()
}

// update sends only what the plan changed, so edits made behind Pulumi's back survive it.
func (c *change) update(id string) error {
	key, err := c.keyOf(id)
	if err != nil {
		return err
	}
	if c.record = c.get(c.kind, key); c.record == nil {
		return refuse("ResourceNotFoundException", "%s %s does not exist", c.kind.Short(), id)
	}
	if c.record.Failed && c.kind != AutoScalingGroup && c.touchesOtherThan("tags") {
		return refuse("InvalidRequestException", "%s %s cannot be updated, as its creation failed", c.kind.Short(), id)
	}
	c.next = c.record.State.clone()
	for _, e := range c.edits {
		if e.after != unknown {
			c.next.setAt(e.path, e.after)
		}
	}
	if slices.Contains(resendsAll, c.kind) {
		maps.Copy(c.next, c.knownPlan())
	}
	maps.DeleteFunc(c.next, func(key string, _ any) bool { return c.touches(key) && c.planned[key] == nil })
	return c.commit()
}

func (c *change) commit() error {
	delete(c.next, "region") // It is the provider's, and v6 must not find it.
	if err := behaviours[c.kind].save(c); err != nil {
		return err
	}
	if !c.kind.inKubernetes() {
		c.next["id"] = c.record.ID
	}
	if _, taggable := c.provider.resource(c.kind).Properties["tagsAll"]; taggable {
		c.next.Set("tagsAll", c.next.Obj("tags"))
	}
	c.record.State, c.record.URN, c.record.Provider = c.next, c.urn, c.provider
	if c.record.Failed {
		c.record.fail(c.record.cause)
	}
	c.put(c.record)
	c.rewireFor(c.kind)
	c.watchAccess()
	return nil
}

// delete succeeds for what is already gone, as the real provider does.
func (s *Sandbox) delete(kind Kind, key string) error {
	r := s.get(kind, key)
	if r == nil {
		return nil
	}
	if remove := behaviours[kind].remove; remove != nil {
		if err := remove(s, r); err != nil {
			return err
		}
	}
	delete(s.live[kind], key)
	s.rewireFor(kind)
	s.watchAccess()
	return nil
}

// Resources returns every live resource of a kind, whoever made it.
func (s *Sandbox) Resources(kind Kind) []Resource {
	defer s.lock()()
	var found []Resource
	for _, r := range s.all(kind) {
		found = append(found, r.snapshot())
	}
	return found
}

// Named returns the resource of a kind with this name in the Pulumi program.
func (s *Sandbox) Named(kind Kind, name string) (Resource, bool) {
	for _, r := range s.Resources(kind) {
		if r.Name() == name {
			return r, true
		}
	}
	return Resource{}, false
}

// Leftovers names the live resources that a deployment made.
func (s *Sandbox) Leftovers() []string {
	var names []string
	for _, kind := range Kinds() {
		for _, r := range s.Resources(kind) {
			if r.URN != "" {
				names = append(names, kind.Short()+" "+r.Name())
			}
		}
	}
	return names
}

// Add creates an AWS resource as another tool would: from Pulumi inputs, under the same rules, without waiting
// for it to become ready.
func (s *Sandbox) Add(kind Kind, inputs Object) (Resource, error) {
	c := &change{Sandbox: s, kind: kind, inputs: inputs.clone(), provider: s.provider("", nil)}
	if failures := c.provider.check(kind, c.inputs); len(failures) > 0 {
		return Resource{}, errors.New(strings.Join(failures, "; "))
	}
	if err := c.makePlan(nil); err != nil {
		return Resource{}, err
	}
	defer s.lock()()
	if err := c.create(); err != nil {
		return Resource{}, err
	}
	return c.record.snapshot(), nil
}

// Edit changes a resource's state with no check at all, to delete a tag or to scale a group.
func (s *Sandbox) Edit(kind Kind, id string, edit func(state Object)) error {
	defer s.lock()()
	r := s.get(kind, id)
	if r == nil {
		return fmt.Errorf("there is no %s %s", kind.Short(), id)
	}
	edit(r.State)
	r.State = r.State.clone()
	if r.State["tagsAll"] != nil {
		r.State.Set("tagsAll", r.State.Obj("tags"))
	}
	s.watchAccess()
	return nil
}

// Remove deletes a resource as another tool would. Of Kubernetes objects with one id, it takes the first cluster's.
func (s *Sandbox) Remove(kind Kind, id string) error {
	defer s.lock()()
	for _, r := range s.all(kind) {
		if r.ID == id {
			return s.delete(kind, r.key)
		}
	}
	return fmt.Errorf("there is no %s %s", kind.Short(), id)
}

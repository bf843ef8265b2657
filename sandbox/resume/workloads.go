package resume

import (
	"cmp"
	"encoding/base64"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/assume"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/provider"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/eks"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// mostVersions is EC2's limit for one launch template.
const mostVersions = 10_000

// templateOf is the latest version of a group's launch template, and nil if it has none that we know.
func (f *stack) templateOf(group *store.Record) props.Object {
	plain, mixed := group.State.Obj("launchTemplate"), group.State.Obj(machines.MixedTemplate)
	template := f.Get(kinds.LaunchTemplate, cmp.Or(plain.Str("id"), mixed.Str("launchTemplateId")))
	if name := cmp.Or(plain.Str("name"), mixed.Str("launchTemplateName")); template == nil && name != "" {
		template = f.First(kinds.LaunchTemplate, "name", name)
	}
	if template == nil {
		return nil
	}
	return template.State
}

// unknownSteps stands for user data that the state lacks. The judge cannot tell what it does.
const unknownSteps = "#!/bin/sh\n/opt/steps-of-its-own # Such as nodeadm.\n"

// assumeTemplates gives a managed group's template from outside the stacks what the group shows of it. Without its
// image, a group that has one of its own would seem to be replaced.
func (f *stack) assumeTemplates() {
	for _, group := range f.All(kinds.NodeGroup) {
		id, image := group.State.Str("launchTemplate.id"), group.State.Str("releaseVersion")
		if f.templateOf(group) != nil {
			continue
		}
		assume.Named(f.Store, props.Object{"id": id})
		template := f.Get(kinds.LaunchTemplate, id)
		if template == nil {
			continue
		}
		template.State["name"] = cmp.Or(group.State.Str("launchTemplate.name"), id)
		if strings.HasPrefix(image, "ami-") {
			template.State["imageId"] = image
			template.State["userData"] = base64.StdEncoding.EncodeToString([]byte(unknownSteps))
			f.Rehearsal.Assume(kinds.LaunchTemplate, id, "is a launch template with "+image+", and unknown user data")
		}
	}
}

// putVersions gives each launch template as many as it has had. A state has only the content of the last.
func (f *stack) putVersions() {
	for _, kind := range []kinds.Kind{kinds.NodeGroup, kinds.AutoScalingGroup} {
		for _, group := range f.Live[kind] {
			// That of another stack has at least the version in use.
			if template := f.templateOf(group); template != nil {
				inUse, _ := strconv.Atoi(cmp.Or(group.State.Str("launchTemplate.version"),
					group.State.Str(machines.MixedTemplate+".version"))) // It may be $Latest.
				template.Set("latestVersion", max(inUse, template.Int("latestVersion")))
			}
		}
	}
	for _, r := range f.Live[kinds.LaunchTemplate] {
		r.State.Fill(props.Object{"latestVersion": 1, "defaultVersion": 1})
		r.Versions = make([]props.Object, min(max(r.State.Int("latestVersion"), 1), mostVersions))
		content := r.State.Clone()
		for i := range r.Versions {
			r.Versions[i] = maps.Clone(content)
			r.Versions[i]["latestVersion"] = float64(i + 1)
		}
	}
}

// assumeProfiles gives each instance profile of another stack the role that this one knows it to have.
func (f *stack) assumeProfiles() {
	roles := map[string]string{}
	entries := f.Where(kinds.AccessEntry, "type", "EC2_LINUX")
	for _, r := range f.all {
		name := r.Inputs.Str("iamInstanceProfile.name")
		if arn := r.Inputs.Str("iamInstanceProfile.arn"); arn != "" {
			name = path.Base(arn)
		}
		switch owner := f.components[r.Parent]; {
		case r.Kind == kinds.InstanceProfile && r.External:
			roles[r.ID] = r.Outputs.Str("role")
		case r.Kind != kinds.LaunchTemplate || name == "" || roles[name] != "":
		case owner.Has("nodeRoleArn"):
			roles[name] = owner.Str("nodeRoleArn")
		case len(entries) == 1:
			roles[name] = entries[0].State.Str("principalArn")
		}
	}
	for _, name := range props.SortedKeys(roles) {
		if f.Get(kinds.InstanceProfile, name) == nil && roles[name] != "" {
			assume.Named(f.Store, props.Object{"role": roles[name]})
			f.putProfile(name, path.Base(roles[name]))
			f.Rehearsal.Assume(kinds.InstanceProfile, name,
				"is an instance profile of the role "+path.Base(roles[name]))
		}
	}
}

func (f *stack) putProfile(name, role string) {
	f.PutForCluster("", kinds.InstanceProfile, name, props.Object{
		"name": name, "role": role, "path": "/", "arn": f.IAMARN("instance-profile/" + name),
		"uniqueId": "AIPA" + props.Digest(17, name),
	})
}

// editors are the kinds whose whole effect is on another resource.
var editors = []kinds.Kind{kinds.AutoScalingTag, kinds.EndpointRouteTable, kinds.EndpointSubnet}

func (f *stack) startWorkloads() {
	f.putVersions()
	for _, r := range f.All(kinds.NodeGroup) {
		eks.ResumeGroup(f.Store, r)
		template := f.templateOf(r)
		if r.Image = machines.ImageOf(f.Store, template); !template.Has("imageId") {
			r.Image = f.imageOfManaged(r)
		}
	}
	for _, r := range f.All(kinds.Addon) {
		cluster := f.Get(kinds.Cluster, r.Cluster)
		if cluster == nil {
			continue
		}
		f.Planes[r.Cluster].Software[r.State.Str("addonName")] = true
		if f.Rehearsal != nil {
			key := [2]string{r.State.Str("addonName"), cluster.State.Str("version")}
			f.Rehearsal.Resumed.Addons[key] = cmp.Or(r.State.Str("addonVersion"), f.Rehearsal.Resumed.Addons[key])
		}
	}
	for _, r := range f.all {
		if slices.Contains(editors, r.Kind) && !r.External {
			f.save(f.Get(r.Kind, r.ID))
		}
	}
}

// save has a resource take its effect. One whose target is in another stack has none.
func (f *stack) save(r *store.Record) {
	if r != nil {
		_ = provider.Behaviours[r.Kind].Save(&store.Change{Store: f.Store, Kind: r.Kind, Record: r, Next: r.State})
	}
}

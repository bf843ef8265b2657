package rehearsal

import (
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
)

// Two edits roll real nodes and no rehearsed ones: one that goes into secret user data, and a new imageRefresh.
// A group stores a digest of each thing whose change disturbs its nodes, and those still show the edit.

// causes are a group's digests, under the words that name them.
type causes struct {
	group   resource.URN
	digests map[string]any
}

func causesOf(urn resource.URN, outputs map[string]any) causes {
	return causes{urn, props.AsObject(sandbox.Object(outputs).Get("__result.outcome.causes"))}
}

// editedSince names the causes that differ. Two secret ones cannot be compared, and tags disturb nothing.
func (now causes) editedSince(before causes) (edited []string) {
	names := maps.Clone(before.digests)
	maps.Copy(names, now.digests)
	for _, name := range slices.Sorted(maps.Keys(names)) {
		was, is := before.digests[name], now.digests[name]
		_, wasSecret := was.(map[string]any)
		if name != "tags" && (wasSecret && is == nil || !wasSecret && props.Encode(was) != props.Encode(is)) {
			edited = append(edited, name)
		}
	}
	return edited
}

// hiddenRolls has a line for each such group that has none among those said.
func (e *export) hiddenRolls(after []causes, said []string) (lines []string) {
	isSaid, isSecret, before := map[string]bool{}, map[resource.URN]bool{}, map[resource.URN]causes{}
	for _, impact := range said {
		name, _, _ := strings.Cut(impact, ": ")
		isSaid[name] = true
	}
	for _, s := range e.secrets {
		isSecret[s.urn] = isSecret[s.urn] || s.wasEncrypted && s.path.String() == "userData"
	}
	for _, r := range e.Deployment.Resources {
		before[r.URN], isSecret[r.Parent] = causesOf(r.URN, r.Outputs), isSecret[r.Parent] || isSecret[r.URN]
	}
	for _, now := range after {
		if isSaid[now.group.Name()] || len(before[now.group].digests) == 0 {
			continue
		}
		edited, blind := now.editedSince(before[now.group]), "its user data is secret, and was not compared"
		if !isSecret[now.group] {
			isOther := func(name string) bool { return !strings.HasSuffix(name, "imageRefresh") }
			edited, blind = slices.DeleteFunc(edited, isOther), "it does if a newer image is out"
		}
		if len(edited) > 0 {
			lines = append(lines, now.group.Name()+": may roll its nodes, because "+strings.Join(edited, " and ")+
				" changed; "+blind)
		}
	}
	slices.Sort(lines)
	return lines
}

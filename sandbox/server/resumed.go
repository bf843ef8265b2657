package server

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/assume"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/provider"
)

// A real provider wrote the state that a rehearsal resumes, with defaults and spellings that the sandbox does not know.
// This file and resumeddiff.go keep those from showing as changes.

func (p lenient) isResumed() bool {
	defer p.Cloud.Lock()()
	return p.Cloud.Rehearsal.Resumed != nil
}

// hear notes what the program gives, from which a rehearsal learns the values that a state has encrypted.
func (p lenient) hear(req *rpc.CheckRequest) {
	defer p.Cloud.Lock()()
	if heard := p.Cloud.Rehearsal.Heard; heard != nil {
		heard[req.GetUrn()] = props.FromWire(req.GetNews())
	}
}

func (p lenient) CheckConfig(ctx context.Context, req *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	p.hear(req)
	return p.Provider.CheckConfig(ctx, req)
}

// DecodeConfig is a provider's configuration as the sandbox reads it.
func DecodeConfig(inputs props.Object) props.Object { return decodeConfig(props.ToWire(inputs)) }

// addedByProviders are inputs that a real Check adds, and does not list among its defaults.
var addedByProviders = map[string][]string{
	"aws":        {"region", "tagsAll"},
	"kubernetes": {"apiVersion", "kind", "checksum", "resourceNames", "version"},
}

// withEarlierDefaults gives new inputs what a real provider added to the old ones.
func (p lenient) withEarlierDefaults(ctx context.Context, req *rpc.CheckRequest) *structpb.Struct {
	olds, news := props.FromWire(req.GetOlds()), props.FromWire(req.GetNews())
	if len(olds) == 0 || !p.isResumed() {
		return req.GetNews()
	}
	carryDefaults(map[string]any(olds), map[string]any(news))
	for _, key := range addedByProviders[p.Pkg] {
		news.Fill(props.Object{key: olds[key]})
	}
	for _, path := range []string{"name", "bucket", "identifier", "metadata.name"} {
		if generated := resource.URN(req.GetUrn()).Name(); isGenerated(olds.Str(path), generated) {
			news.Fill(props.Object{path: olds.Get(path)})
		}
	}
	carry := func(path []string, keys ...string) {
		for _, key := range keys {
			if was := olds.Obj(strings.Join(path, "."))[key]; was != nil && news.Get(path[0]) != props.Unknown &&
				news.Obj(strings.Join(path, "."))[key] == nil {
				news.SetAt(append(path, key), was)
			}
		}
	}
	carry([]string{"metadata", "annotations"}, "pulumi.com/autonamed")
	carry([]string{"metadata", "labels"}, "app.kubernetes.io/managed-by")
	carry([]string{"tags"}, props.SortedKeys(instance(ctx).Load().Config.Map("defaultTags.tags"))...)
	return props.ToWire(news)
}

// withEarlierPolicies keeps the spelling of each policy that means the same. A real provider stores AWS's, and
// compares their meanings.
func withEarlierPolicies(olds, news *structpb.Struct) {
	for key, value := range news.GetFields() {
		was := olds.GetFields()[key]
		if meaning := meaningOf(value.GetStringValue()); strings.Contains(strings.ToLower(key), "polic") &&
			meaning != "" && meaning == meaningOf(was.GetStringValue()) {
			news.Fields[key] = was
		}
		oldItems, newItems := was.GetListValue().GetValues(), value.GetListValue().GetValues()
		for i := range min(len(oldItems), len(newItems)) {
			withEarlierPolicies(oldItems[i].GetStructValue(), newItems[i].GetStructValue())
		}
	}
}

// meaningOf spells a policy with every value as a set. It is empty for a text that is not one.
func meaningOf(document string) string {
	var spell func(any) string
	spell = func(value any) string {
		var parts []string
		switch value := value.(type) {
		case []any:
			for _, item := range value {
				parts = append(parts, spell(item))
			}
			return strings.Join(slices.Sorted(slices.Values(parts)), ",")
		case map[string]any:
			for _, key := range props.SortedKeys(value) {
				if value[key] != "" {
					parts = append(parts, props.Encode(key)+":["+spell(value[key])+"]")
				}
			}
			return "{" + strings.Join(parts, ",") + "}"
		}
		return props.Encode(value)
	}
	var parsed map[string]any
	if json.Unmarshal([]byte(document), &parsed) != nil {
		return ""
	}
	return spell(parsed)
}

// withEarlierImage leaves a launch template its image, unless the program has certainly found another.
func (p lenient) withEarlierImage(req *rpc.CheckRequest) *structpb.Struct {
	defer p.Cloud.Lock()()
	recorded := req.GetOlds().GetFields()["imageId"]
	if p.Cloud.Rehearsal.Resumed != nil &&
		assume.IsSameImage(p.Cloud, recorded.GetStringValue(), req.GetNews().GetFields()["imageId"].GetStringValue()) {
		req.News.Fields["imageId"] = recorded
	}
	return req.GetNews()
}

// isGenerated tells a name that is a resource's own, with the random end that providers give it.
func isGenerated(name, logical string) bool {
	end, isOwn := strings.CutPrefix(strings.ToLower(name), strings.ToLower(logical))
	return isOwn && randomEnd.MatchString(end)
}

var randomEnd = props.Matching(`-?[0-9a-f]{7,8}`)

func carryDefaults(olds, news any) {
	before, after := props.AsObject(olds), props.AsObject(news)
	for key, was := range before {
		switch {
		case after == nil:
		case after[key] != nil:
			carryDefaults(was, after[key])
		case key == provider.DefaultsKey || slices.Contains(before.Strs(provider.DefaultsKey), key):
			after[key] = was
		}
	}
	oldItems, _ := olds.([]any)
	newItems, _ := news.([]any)
	for i := range min(len(oldItems), len(newItems)) {
		carryDefaults(oldItems[i], newItems[i])
	}
}

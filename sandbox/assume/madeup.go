package assume

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// MadeUpResource gives what is not modelled an id and outputs. They follow from its URN, so an update keeps them.
func MadeUpResource(
	s *store.Store, provider store.Provider, urn string, state props.Object,
) (id string, _ props.Object) {
	kind, name := kinds.Kind(resource.URN(urn).Type()), store.LogicalName(urn)+"-"+props.Digest(7, urn)
	if kind.InKubernetes() {
		state.Fill(props.Object{"metadata.name": name, "metadata.uid": props.Digest(32, urn)})
		if kind.Short() == "Service" || kind.Short() == "Ingress" {
			state.Set("status.loadBalancer.ingress", []props.Object{{"hostname": name + ".elb.invalid"}})
		}
		return cmp.Or(state.Str("metadata.name"), name), state
	}
	name = cmp.Or(state.Str("name"), state.Str("bucket"), name)
	return name, withMadeUp(s, provider, string(kind), name, state)
}

// withMadeUp adds the outputs that only AWS could tell.
func withMadeUp(s *store.Store, provider store.Provider, token, name string, state props.Object) props.Object {
	service, _, _ := strings.Cut(strings.TrimPrefix(token, "aws:"), "/")
	arn := s.ARN(service, provider.Region, strings.ToLower(kinds.Kind(token).Short())+"/"+name)
	if service == "s3" {
		arn = "arn:" + s.Partition + ":s3:::" + name
	}
	outputs, isListed := schemas.Outputs(token)
	if !isListed {
		outputs = map[string]any{"arn": "string", "name": "string"}
	}
	texts := map[string]string{"arn": arn, "id": name, "name": name, "bucket": name, "region": provider.Region}
	state.Fill(props.AsObject(madeUpValue("", outputs, texts)))
	return state
}

// madeUpValue fits a shape of the catalog's. The texts are for fields of some names.
func madeUpValue(field string, shape any, texts map[string]string) any {
	if fields := props.AsObject(shape); fields != nil {
		object := props.Object{}
		for name, shape := range fields {
			object[name] = madeUpValue(name, shape, texts)
		}
		return props.Plain(object)
	}
	if item, isList := shape.([]any); isList {
		return []any{madeUpValue(strings.TrimSuffix(field, "s"), item[0], texts)}
	}
	switch {
	case shape == "number":
		return 1
	case shape == "boolean":
		return false
	case shape != "string":
		return nil
	case strings.HasSuffix(field, "Arn"):
		return texts["arn"]
	case field == "zoneId" || field == "hostedZoneId":
		return "Z" + strings.ToUpper(props.Digest(20, texts["name"]))
	}
	return cmp.Or(texts[field], texts["name"]+"-"+strings.ToLower(field))
}

// MadeUpAnswer is that of a lookup which is not modelled.
func MadeUpAnswer(s *store.Store, provider store.Provider, token string, args props.Object) (props.Object, error) {
	if token == "kubernetes:yaml:decode" {
		return decodeManifests(args.Str("text"))
	}
	s.Rehearsal.MadeUp[store.Identity{Kind: kinds.Kind(token), ID: props.Encode(args)}] = true
	if kinds.Kind(token).InKubernetes() {
		return props.Object{"result": []any{}}, nil // A chart or a kustomization, with nothing in it.
	}
	name := cmp.Or(args.Str("name"), args.Str("bucket"), "made-up-"+props.Digest(7, token, props.Encode(args)))
	return withMadeUp(s, provider, token, name, args), nil
}

func decodeManifests(text string) (props.Object, error) {
	var objects []any
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var object map[string]any
		if err := decoder.Decode(&object); errors.Is(err, io.EOF) {
			return props.Object{"result": objects}, nil
		} else if err != nil {
			return nil, fmt.Errorf("decoding a manifest: %w", err)
		}
		// JSON has no timestamps, and only one kind of number.
		var asJSON any
		if object != nil && json.Unmarshal([]byte(props.Encode(object)), &asJSON) == nil {
			objects = append(objects, asJSON)
		}
	}
}

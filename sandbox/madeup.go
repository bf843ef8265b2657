package sandbox

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

// madeUpResource gives what is not modelled an id and outputs. They follow from its URN, so an update keeps them.
func (s *Sandbox) madeUpResource(provider Provider, urn string, state Object) (id string, _ Object) {
	kind, name := Kind(resource.URN(urn).Type()), logicalName(urn)+"-"+digest(7, urn)
	if kind.inKubernetes() {
		state.fill(Object{"metadata.name": name, "metadata.uid": digest(32, urn)})
		if kind.Short() == "Service" || kind.Short() == "Ingress" {
			state.Set("status.loadBalancer.ingress", []Object{{"hostname": name + ".elb.invalid"}})
		}
		return cmp.Or(state.Str("metadata.name"), name), state
	}
	name = cmp.Or(state.Str("name"), state.Str("bucket"), name)
	return name, s.withMadeUp(provider, string(kind), name, state)
}

// withMadeUp adds the outputs that only AWS could tell.
func (s *Sandbox) withMadeUp(provider Provider, token, name string, state Object) Object {
	service, _, _ := strings.Cut(strings.TrimPrefix(token, "aws:"), "/")
	arn := s.arn(service, provider.Region, strings.ToLower(Kind(token).Short())+"/"+name)
	if service == "s3" {
		arn = "arn:" + s.Partition + ":s3:::" + name
	}
	outputs, isListed := schemas.Outputs(token)
	if !isListed {
		outputs = map[string]any{"arn": "string", "name": "string"}
	}
	texts := map[string]string{"arn": arn, "id": name, "name": name, "bucket": name, "region": provider.Region}
	state.fill(asObject(madeUpValue("", outputs, texts)))
	return state
}

// madeUpValue fits a shape of the catalog's. The texts are for fields of some names.
func madeUpValue(field string, shape any, texts map[string]string) any {
	if fields := asObject(shape); fields != nil {
		object := Object{}
		for name, shape := range fields {
			object[name] = madeUpValue(name, shape, texts)
		}
		return plain(object)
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
		return "Z" + strings.ToUpper(digest(20, texts["name"]))
	}
	return cmp.Or(texts[field], texts["name"]+"-"+strings.ToLower(field))
}

// madeUpAnswer is that of a lookup which is not modelled.
func (s *Sandbox) madeUpAnswer(provider Provider, token string, args Object) (Object, error) {
	if token == "kubernetes:yaml:decode" {
		return decodeManifests(args.Str("text"))
	}
	s.rehearsal.madeUp[identity{Kind(token), encode(args)}] = true
	if Kind(token).inKubernetes() {
		return Object{"result": []any{}}, nil // A chart or a kustomization, with nothing in it.
	}
	name := cmp.Or(args.Str("name"), args.Str("bucket"), "made-up-"+digest(7, token, encode(args)))
	return s.withMadeUp(provider, token, name, args), nil
}

func decodeManifests(text string) (Object, error) {
	var objects []any
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var object map[string]any
		if err := decoder.Decode(&object); errors.Is(err, io.EOF) {
			return Object{"result": objects}, nil
		} else if err != nil {
			return nil, fmt.Errorf("decoding a manifest: %w", err)
		}
		// JSON has no timestamps, and only one kind of number.
		var asJSON any
		if object != nil && json.Unmarshal([]byte(encode(object)), &asJSON) == nil {
			objects = append(objects, asJSON)
		}
	}
}

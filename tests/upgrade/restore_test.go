//go:build upgrade

package upgrade

import (
	"encoding/json"
	"fmt"
	"maps"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// restore makes a snapshot's AWS resources again, with no plugin, and imports its state with their new ids.
func restore(t *testing.T, h *harness.T, s snapshot) {
	t.Helper()
	for _, image := range s.Images {
		h.Cloud.AddImage(image)
	}
	ids := newIDs{}
	for _, r := range s.Deployment.Resources {
		if r.Type.Package() == "aws" && !r.External {
			recreate(t, h, r, ids)
		}
	}
	s = translate(h, s, ids)
	for cluster, recorded := range s.AWSAuth {
		h.Cloud.EditAWSAuth(cluster, func(configMap sandbox.Object) { maps.Copy(configMap, recorded) })
	}
	h.Must(h.Import(t.Context(), s.Deployment))
}

func recreate(t *testing.T, h *harness.T, r apitype.ResourceV3, ids newIDs) {
	t.Helper()
	kind, inputs, outputs := sandbox.Kind(r.Type), revealed(h, r.Inputs), revealed(h, r.Outputs)
	delete(inputs, "__defaults")
	made, err := h.Cloud.Add(kind, translate(h, inputs, ids))
	if err != nil {
		t.Fatalf("making %s again: %v", r.URN, err)
	}
	if kind == sandbox.LaunchTemplate {
		addVersions(t, h, string(r.URN), made, outputs.Int("latestVersion"))
	}
	ids.learn(outputs, made.State)
	// What EKS chose then, such as a managed group's release, is not what it would choose now.
	h.Must(h.Cloud.Edit(kind, made.ID, func(state sandbox.Object) { maps.Copy(state, translate(h, outputs, ids)) }))
}

// addVersions gives a launch template as many versions as it had. They differ only in their description.
func addVersions(t *testing.T, h *harness.T, urn string, template sandbox.Resource, latest int) {
	t.Helper()
	connection, err := harness.DialProvider(h.Cloud, "aws")
	h.Must(err)
	defer func() { h.Must(connection.Close()) }()
	olds, err := structpb.NewStruct(template.State)
	h.Must(err)
	for version := 2; version <= latest; version++ {
		news, err := structpb.NewStruct(template.State)
		h.Must(err)
		news.Fields["description"] = structpb.NewStringValue(fmt.Sprint("version ", version))
		request := &rpc.UpdateRequest{Urn: urn, Id: template.ID, Olds: olds, News: news}
		_, err = rpc.NewResourceProviderClient(connection).Update(t.Context(), request)
		h.Must(err)
	}
}

// revealed copies properties, with their secrets unwrapped.
func revealed(h *harness.T, properties map[string]any) sandbox.Object {
	return reveal(h, properties).(map[string]any)
}

func reveal(h *harness.T, value any) any {
	switch v := value.(type) {
	case []any:
		items := make([]any, len(v))
		for i, item := range v {
			items[i] = reveal(h, item)
		}
		return items
	case map[string]any:
		if v[sig.Key] == sig.Secret {
			var plain any
			h.Must(json.Unmarshal([]byte(sandbox.Object(v).Str("plaintext")), &plain))
			return reveal(h, plain)
		}
		fields := map[string]any{}
		for key, field := range v {
			fields[key] = reveal(h, field)
		}
		return fields
	}
	return value
}

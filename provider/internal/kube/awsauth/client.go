package awsauth

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"net/http"

	"github.com/pulumieksgo/pulumi-eks-go/internal/kubeapi"
)

const (
	configMapsPath = "/api/v1/namespaces/kube-system/configmaps"
	configMapName  = "aws-auth"
)

// configMap is aws-auth as it was read.
type configMap struct {
	contents
	object      map[string]any // every field, to be written back; nil if there is no ConfigMap
	annotations map[string]string
}

func get(ctx context.Context, c *kubeapi.Client) (configMap, error) {
	body, err := c.Do(ctx, http.MethodGet, configMapsPath+"/"+configMapName, nil)
	if err != nil || body == nil {
		return configMap{}, err
	}
	var live configMap
	var known struct {
		Data     map[string]string
		Metadata struct {
			ResourceVersion string
			Annotations     map[string]string
		}
	}
	parsed := json.Unmarshal(body, &known) == nil && json.Unmarshal(body, &live.object) == nil
	// A write that has no resourceVersion overwrites whatever is there.
	if !parsed || known.Metadata.ResourceVersion == "" {
		return configMap{}, errors.New(
			"the answer for kube-system/aws-auth is not a ConfigMap. Check the endpoint and the proxy")
	}
	live.annotations = known.Metadata.Annotations
	live.contents = contents{known.Data, live.annotations[ledgerAnnotation]}
	return live, nil
}

// put writes next over live, and fails with ErrConflict if aws-auth has changed since.
func put(ctx context.Context, c *kubeapi.Client, live configMap, next contents) error {
	annotations := map[string]string{}
	maps.Copy(annotations, live.annotations)
	annotations[ledgerAnnotation] = next.ledger
	if next.ledger == "" {
		delete(annotations, ledgerAnnotation)
	}
	method, path, object := http.MethodPut, configMapsPath+"/"+configMapName, live.object
	metadata, exists := object["metadata"].(map[string]any)
	if !exists {
		metadata = map[string]any{"name": configMapName, "namespace": "kube-system"}
		method, path = http.MethodPost, configMapsPath
		object = map[string]any{"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata}
	}
	metadata["annotations"], object["data"] = annotations, next.data
	body, err := json.Marshal(object)
	if err == nil {
		_, err = c.Do(ctx, method, path, body)
	}
	return err
}

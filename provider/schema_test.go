package provider

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	pschema "github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/schema"
)

func servedSchema(t *testing.T) (spec pschema.PackageSpec) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(schema.JSON), &spec))
	return spec
}

func TestSchemaDeprecatesWhatIsLeftOut(t *testing.T) {
	resources := servedSchema(t).Resources
	maps.DeleteFunc(resources, func(_ string, r pschema.ResourceSpec) bool { return r.DeprecationMessage == "" })
	assert.Equal(t, slices.Sorted(maps.Keys(leftOut)), slices.Sorted(maps.Keys(resources)))
}

func TestSchemaListsEveryAMIType(t *testing.T) {
	var listed []any
	for _, member := range servedSchema(t).Types["eks:index:AmiType"].Enum {
		listed = append(listed, member.Value)
	}
	assert.ElementsMatch(t, append(nodeos.AMITypes(), "CUSTOM"), listed)
}

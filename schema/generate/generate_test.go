package main

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/schema"
)

func loadRepository(t *testing.T) *source {
	t.Helper()
	src, err := load(os.DirFS("../.."))
	require.NoError(t, err)
	src.manual += "\n## Group\n\nA group.\n\n```yaml\nresources: {}\n```\n"
	return src
}

// This is the test that fails for an input that has no comment, or does not say what a change does.
func TestThePluginServesTheSchemaOfItsStructs(t *testing.T) {
	src := loadRepository(t)
	src.addPlugin()
	files, err := generate(src)
	require.NoError(t, err)
	assert.True(t, string(files["schema/schema.json"]) == schema.JSON, "schema.json is stale: run `make sdks`")
}

func TestStructsThatStandForAWSTypesHaveTheirProperties(t *testing.T) {
	src := loadRepository(t)
	src.addPlugin()
	require.NotEmpty(t, src.foreign)
	theirs := schemas.AWS(schemas.AWS7).Types
	for token, of := range src.foreign {
		if of.Kind() != reflect.Struct {
			continue // It is passed on whole.
		}
		ours := src.object(of, place{})
		assert.Equal(t, sortedKeys(theirs[token].Properties), sortedKeys(ours), token)
		for name, p := range ours {
			assert.Equal(t, theirs[token].Properties[name].Type, p.Type, "%s.%s", token, name)
			assert.Equal(t, slices.Contains(theirs[token].Required, name), p.required, "%s.%s", token, name)
		}
	}
}

type sizes struct {
	// The size. Default: 2.
	// Under `classic`: 1.
	//
	// A later paragraph is for maintainers.
	Size int `pulumi:"size" change:"rolls" Group:"replaces the group" section:"Machines"`
	// The disks.
	Disks []disk `pulumi:"disks,plain" type:"Disk" change:"rolls"`
}

// disk is one disk of a node.
type disk struct {
	// Its type.
	Type string `pulumi:"type,required" offers:"VolumeType"`
}

type groupArgs struct {
	sizes
	// Its tags.
	Tags map[string]string `pulumi:"tags" change:"in place"`
}

type groupOutputs struct {
	// Its name.
	Name string `pulumi:"name"`
	// Its key.
	Key string `pulumi:"key,optional"`
}

func TestCommentsAndTagsReachTheSchemaAndTheReference(t *testing.T) {
	src := loadRepository(t)
	src.add("Group", reflect.TypeFor[groupArgs](), reflect.TypeFor[groupOutputs]())
	files, err := generate(src)
	require.NoError(t, err)
	assert.Contains(t, string(files["schema/schema.json"]),
		"\"The size. Default: 2. Under `classic`: 1.\\n\\nOn change: replaces the group.\"")
	for page, rows := range map[string][]string{
		"classic.md": {"| Group | `size` | 1 |"},
		"types.md": {
			"## Disk\n\nOne disk of a node.\n",
			"| `type` | string or [VolumeType](types.md#volumetype), **required** | Its type. | rolls the nodes |",
		},
		"group.md": {
			"| `tags` | map of string | Its tags. | in place |\n\n### Machines\n",
			"| `disks` | list of [Disk](types.md#disk), plain | The disks. | rolls the nodes |\n" +
				"| `size` | integer | The size. Default: 2. | replaces the group |",
			"| `key` | string | Its key. |\n| `name` | string, **required** | Its name. |",
		},
	} {
		for _, row := range rows {
			assert.Contains(t, string(files["docs/reference/"+page]), row)
		}
	}
}

type mistaken struct {
	sizes
	Bare string `pulumi:"bare"`
	// Its size again.
	Again int `pulumi:"size" change:"maybe"`
	// Either `a` or the other.
	Letter string `pulumi:"letter" enum:"a,b" change:"rolls"`
	// Its volume.
	Volume string `pulumi:"volume" enum:"gp3" type:"VolumeType" change:"rolls"`
	// Its colour.
	Colour string `pulumi:"colour" offers:"Colour" change:"rolls"`
	// Its share.
	Share float64 `pulumi:"share" change:"rolls"`
	// Another disk.
	Spare disk `pulumi:"spare" type:"Disk" change:"in place"`
	// Its bucket.
	Bucket disk `pulumi:"bucket" type:"gcp:storage:Bucket" change:"rolls" section:"Storage"`
}

func TestMistakesAreRefused(t *testing.T) {
	src := loadRepository(t)
	src.add("Other", reflect.TypeFor[mistaken](), reflect.TypeFor[groupOutputs]())
	_, err := generate(src)
	require.Error(t, err)
	wanted := []string{
		"Other in schema/components.md: needs a description",
		"Other: needs an example",
		"Other.bare: needs a change tag",
		"Other.bare: needs a description",
		"Other.size: needs a change tag",
		"Other: has size twice",
		"Other.letter: is text in the SDKs, so its comment must list `b`",
		"Other.volume: allows [gp3], which are not the values of VolumeType",
		"Other.colour: schema/enums.yaml has no Colour",
		"Other.share: the schema has no type for float64",
		"Other.spare: another input has a different Disk",
		"Other.bucket: needs a ref or type tag",
		`Other.bucket: the reference has no section "Storage"`,
	}
	for _, want := range wanted {
		assert.ErrorContains(t, err, want)
	}
	assert.Equal(t, len(wanted), strings.Count(err.Error(), "\n"), "%v", err)
}

package main

import (
	"strings"
	"testing"
	"testing/fstest"
)

const sound = `
sets:
  sizes:
    properties:
      size: {type: integer, about: The size., default: "2", classic: "1", change: rolls the nodes}
resources:
  Group:
    about: A group.
    example: "resources: {}\n"
    inputs:
      include: [sizes]
      amend:
        size: {change: replaces the group}
      properties:
        tags: {type: plain<map<string | boolean>>, about: Its tags., change: in place}
`

func generateFrom(texts ...string) (map[string][]byte, error) {
	dir := fstest.MapFS{}
	for i, text := range texts {
		dir[string(rune('a'+i))+".yaml"] = &fstest.MapFile{Data: []byte(text)}
	}
	src, err := load(dir)
	if err != nil {
		return nil, err
	}
	return generate(src)
}

func TestSchemaAndReferenceStateDefaultsAndChanges(t *testing.T) {
	files, err := generateFrom(sound)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []struct{ file, text string }{
		{"schema/schema.json", "The size. Default: 2. Under `classic`: 1.\\n\\nOn change: replaces the group."},
		{"docs/reference/group.md", "| `size` | integer | The size. Default: 2. | replaces the group |"},
		{"docs/reference/classic.md", "| Group | `size` | 1 |"},
		{"docs/reference/group.md", "| `tags` | map of string or boolean, plain | Its tags. | in place |"},
	} {
		if !strings.Contains(string(files[want.file]), want.text) {
			t.Errorf("%s lacks %q:\n%s", want.file, want.text, files[want.file])
		}
	}
}

func TestMistakesAreRefused(t *testing.T) {
	for _, mistake := range []struct{ from, to, want string }{
		{", change: in place", "", "Group.tags: needs a change"},
		{"in place", "maybe", "Group.tags: needs a change"},
		{"about: Its tags., ", "", "Group.tags: needs an about"},
		{"integer", "int", `Group.size: there is no type named "int"`},
		{"plain<", "set<", "Group.tags: set takes no type argument"},
		{"[sizes]", "[sises]", "there is no set named sises"},
		{"size: {change", "sise: {change", "no included set has sise"},
		{"tags: {", "size: {", "Group: has size twice"},
		{"example:", "sample:", "field sample not found"},
		{`"resources: {}\n"`, "", "Group: needs an example"},
	} {
		_, err := generateFrom(strings.Replace(sound, mistake.from, mistake.to, 1))
		if err == nil || !strings.Contains(err.Error(), mistake.want) {
			t.Errorf("with %q for %q: got %v, want %q", mistake.to, mistake.from, err, mistake.want)
		}
	}
	_, err := generateFrom(sound, sound)
	if err == nil || !strings.Contains(err.Error(), "b.yaml: sizes is also defined") {
		t.Errorf("with a name in two files: got %v", err)
	}
}

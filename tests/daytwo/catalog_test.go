package daytwo

import (
	"slices"
	"strings"
	"testing"
)

func TestTheCatalogCoversTheSchema(t *testing.T) {
	c := readCatalog()
	require := func(name string) (found edit) {
		at := slices.IndexFunc(c.edits, func(e edit) bool { return e.name == name })
		if at < 0 {
			t.Errorf("there is no edit %q: give the input a sample that works, or an amendment with a reason", name)
			return edit{invalid: true}
		}
		if found = c.edits[at]; found.before.String() == found.after.String() {
			t.Errorf("%s changes nothing", name)
		}
		return found
	}
	var requireInputs func(path, shape string)
	requireInputs = func(path, shape string) {
		for property, spec := range c.inputs[shape] {
			if name := path + "." + property; !require("set " + name).invalid {
				require("unset " + name)
				inner, _ := c.objectIn(spec.TypeSpec, nil)
				requireInputs(name, inner)
			}
		}
	}
	for _, component := range c.components {
		for _, verb := range []string{"add ", "remove ", "rename ", "alias "} {
			require(verb + component)
		}
		requireInputs(component, component)
	}
}

func TestEveryAmendmentIsUsed(t *testing.T) {
	c := readCatalog()
	for _, a := range c.Amendments {
		isAmended := func(e edit) bool { return c.amendmentOf(strings.TrimPrefix(e.name, "set ")).Edits == a.Edits }
		if !slices.ContainsFunc(c.edits, isAmended) {
			t.Errorf("no edit is amended by %q", a.Edits)
		}
	}
}

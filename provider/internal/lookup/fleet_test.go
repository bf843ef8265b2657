package lookup

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFilters(t *testing.T) {
	const (
		group   = "tag:" + GroupTag
		id      = "tag:" + TemplateIDTag
		version = "tag:" + TemplateVersionTag
	)
	for name, c := range map[string]struct {
		launch Launch
		want   Filters
	}{
		"any launch":  {Launch{}, Filters{group: {"g"}}},
		"a version":   {Launch{TemplateID: "lt-1", Version: "3"}, Filters{group: {"g"}, id: {"lt-1"}, version: {"3"}}},
		"$Latest":     {Launch{TemplateID: "lt-1", Version: "$Latest"}, Filters{group: {"g"}, id: {"lt-1"}}},
		"a mix":       {Launch{Types: []string{"a", "b"}}, Filters{group: {"g"}, "instance-type": {"a", "b"}}},
		"an open mix": {Launch{Types: []string{"a", ""}}, Filters{group: {"g"}}},
	} {
		assert.Equal(t, c.want, c.launch.filters("g"), name)
	}
}

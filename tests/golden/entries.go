package golden

import (
	"maps"
	"reflect"
	"slices"
)

// entry is one subject in a recording. The previews hold only what differs from the update.
type entry struct {
	Name         string `yaml:"name"`
	Type         string `yaml:"type"`
	Update       any    `yaml:"update,omitempty"`
	FirstPreview any    `yaml:"firstPreview,omitempty"`
	NextPreview  any    `yaml:"nextPreview,omitempty"`
}

const absent = "<absent>"

func entries(firstPreview, deployed, nextPreview run) (all []entry) {
	subjects := maps.Clone(deployed)
	maps.Copy(subjects, firstPreview)
	maps.Copy(subjects, nextPreview)
	for _, s := range slices.SortedFunc(maps.Keys(subjects), compareSubjects) {
		all = append(all, entry{
			Name:         s.name,
			Type:         s.kind,
			Update:       departure(map[string]any{}, deployed[s]),
			FirstPreview: departure(deployed[s], firstPreview[s]),
			NextPreview:  departure(deployed[s], nextPreview[s]),
		})
	}
	return all
}

// compareSubjects puts resources in the order of their names, and then lookups in the order of their tokens.
func compareSubjects(a, b subject) int {
	key := func(s subject) []string {
		if s.lookup {
			return []string{"2", s.kind, s.name}
		}
		return []string{"1", s.name, s.kind}
	}
	return slices.Compare(key(a), key(b))
}

// departure says how a subject in one run differs from base. It is nil if it does not.
func departure(base, fields map[string]any) any {
	switch {
	case reflect.DeepEqual(base, fields):
		return nil
	case fields == nil:
		return absent
	}
	return changes(base, fields)
}

// changes holds the fields that differ from base, as a JSON merge patch would.
func changes(base, fields map[string]any) map[string]any {
	patch := map[string]any{}
	for key := range base {
		if _, kept := fields[key]; !kept {
			patch[key] = absent
		}
	}
	for key, value := range fields {
		old, had := base[key]
		oldObject, wasObject := old.(map[string]any)
		object, isObject := value.(map[string]any)
		switch {
		case had && reflect.DeepEqual(old, value):
		case wasObject && isObject:
			patch[key] = changes(oldObject, object)
		default:
			patch[key] = value
		}
	}
	return patch
}

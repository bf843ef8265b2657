package golden

import (
	"maps"
	"reflect"
)

// Recording holds all that a preview, the update and the next preview said about each resource and lookup.
// The previews hold only what differs from the update.
type Recording map[string]any

// What stands for a field that is not there: in one run of a recording, and in one recording against another.
const (
	absent  = "<absent>"
	removed = "<removed>"
)

func newRecording(firstPreview, deployed, nextPreview run) Recording {
	subjects := maps.Clone(deployed)
	maps.Copy(subjects, firstPreview)
	maps.Copy(subjects, nextPreview)
	recording := Recording{}
	for s := range subjects {
		entry, updated := map[string]any{}, maps.Clone(deployed[s])
		if maps.Copy(entry, updated); updated == nil {
			entry["update"] = absent
		}
		delete(updated, "record") // No preview writes one.
		put(entry, "previewFirst", departure(updated, firstPreview[s]))
		put(entry, "previewNext", departure(updated, nextPreview[s]))
		recording[s.String()] = entry
	}
	return recording
}

// departure says how a subject in a preview differs from the update. It is nil if it does not.
func departure(updated, previewed map[string]any) any {
	switch {
	case reflect.DeepEqual(updated, previewed):
		return nil
	case previewed == nil:
		return absent
	case len(previewed) == 0 && updated == nil:
		return "<present>"
	}
	return changes(updated, previewed, absent)
}

// Since leaves out all that is the same in another recording of the same program.
func (r Recording) Since(other Recording) Recording { return changes(other, r, removed) }

// Beside is Since for a recording of another program. The result names all of r's subjects, and only those.
func (r Recording) Beside(other Recording) Recording {
	shorter := r.Since(other)
	for key := range other {
		if _, shared := r[key]; !shared {
			delete(shorter, key)
		} else if shorter[key] == nil {
			shorter[key] = "<same>"
		}
	}
	return shorter
}

// changes holds the fields that differ from base, as a JSON merge patch would, with a mark for those that are gone.
func changes(base, fields map[string]any, gone string) map[string]any {
	patch := map[string]any{}
	for key := range base {
		if _, kept := fields[key]; !kept {
			patch[key] = gone
		}
	}
	for key, value := range fields {
		old, had := base[key]
		oldObject, wasObject := old.(map[string]any)
		object, isObject := value.(map[string]any)
		switch {
		case had && reflect.DeepEqual(old, value):
		case wasObject && isObject:
			patch[key] = changes(oldObject, object, gone)
		default:
			patch[key] = value
		}
	}
	return patch
}

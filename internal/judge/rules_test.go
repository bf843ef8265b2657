package judge

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The sound world is a sound case of every rule.
func TestASoundGroupHasNoFinding(t *testing.T) { assert.Empty(t, soundWorld().judge()) }

func TestEachRuleFindsWhatItShould(t *testing.T) {
	for _, c := range ruleCases {
		t.Run(c.rule+"/"+c.name, func(t *testing.T) {
			w := soundWorld()
			c.edit(w)
			all := w.judge()
			own := slices.DeleteFunc(slices.Clone(all), func(f Finding) bool { return f.Rule != c.rule })
			if c.want == sound {
				assert.Empty(t, own)
				assert.Empty(t, all.With(DoesNotJoin))
				return
			}
			require.NotEmpty(t, own, all)
			assert.Equal(t, c.want, own.Outcome(), own)
			assert.Contains(t, fmt.Sprint(own), c.says)
			for _, found := range own {
				assert.NotEmpty(t, found.Fix, found)
				assert.NotContains(t, found.Evidence+found.Fix, "%!")
			}
		})
	}
}

func TestEveryRuleHasABrokenCase(t *testing.T) {
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(IDs()))), len(Rules), "two rules share an id")
	for _, rule := range Rules {
		breaksIt := func(c ruleCase) bool { return c.rule == rule.ID && c.want != sound }
		assert.True(t, slices.ContainsFunc(ruleCases, breaksIt), "add a case of %s to ruleCases", rule.ID)
	}
	for _, c := range ruleCases {
		assert.Contains(t, IDs(), c.rule)
	}
}

// eachFact visits every account.Fact that is known or absent, the outer before the inner. It stops there if told to.
func eachFact(value reflect.Value, path string, visit func(fact reflect.Value, path string) (goOn bool)) {
	switch value.Kind() {
	case reflect.Pointer:
		eachFact(value.Elem(), path, visit)
	case reflect.Slice:
		for i := range value.Len() {
			eachFact(value.Index(i), fmt.Sprint(path, ".", i), visit)
		}
	case reflect.Map:
		for _, key := range value.MapKeys() {
			item := reflect.New(value.Type().Elem()).Elem()
			item.Set(value.MapIndex(key))
			eachFact(item, fmt.Sprint(path, ".", key), visit)
			value.SetMapIndex(key, item)
		}
	case reflect.Struct:
		if strings.HasPrefix(value.Type().Name(), "Fact[") && (value.IsZero() || !visit(value, path)) {
			return
		}
		for field, inner := range value.Fields() {
			if field.IsExported() {
				eachFact(inner, path+"."+field.Name, visit)
			}
		}
	default:
	}
}

// hide makes some of a world's facts unread, and names them.
func (w *world) hide(isHidden func(path string) bool) (hidden []string) {
	eachFact(reflect.ValueOf(w), "", func(fact reflect.Value, path string) bool {
		if !isHidden(path) {
			return true
		}
		fact.SetZero()
		fact.FieldByName("Unread").SetString("AccessDenied")
		hidden = append(hidden, path)
		return false
	})
	return hidden
}

// A fact that cannot be read may leave an outcome as it was, or in doubt. It never brings a certainty of another kind.
func TestAnUnreadFactBringsOnlyDoubt(t *testing.T) {
	check := func(c ruleCase, isHidden func(string) bool) {
		w := soundWorld()
		c.edit(w)
		before := w.judge().Outcome()
		hidden := w.hide(isHidden)
		if after := w.judge(); after.Outcome() != before && after.Outcome() != CannotTell {
			t.Errorf("%s/%s: hiding %v turns %q into %q: %v", c.rule, c.name, hidden, before, after.Outcome(),
				after.With(DoesNotJoin))
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range ruleCases {
		w := soundWorld()
		c.edit(w)
		eachFact(reflect.ValueOf(w), "", func(_ reflect.Value, one string) bool {
			check(c, func(path string) bool { return path == one })
			return true
		})
		for range 10 {
			check(c, func(string) bool { return random.IntN(10) == 0 })
		}
	}
}

package boot

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"
)

//go:embed gates.txt
var gateTable string

// A gate is the life of a feature gate. From the version locked on, it takes only one value.
type gate struct {
	life
	locked int
	value  bool
}

var gates = sync.OnceValue(func() map[string]gate {
	all := map[string]gate{}
	var current gate
	for line := range strings.Lines(gateTable) {
		words := strings.Fields(line)
		number := func(i int) int {
			minor, _ := strconv.Atoi(words[i])
			return minor
		}
		switch words[0] {
		case "#":
		case "=":
			current = gate{life{number(1), number(2)}, number(3), words[len(words)-1] == "true"}
		default:
			for _, name := range words {
				all[name] = current
			}
		}
	}
	return all
})

// checkGates refuses only the gates in the table, which lacks those of Kubernetes's client libraries.
func (k *kubelet) checkGates() {
	given, _ := k.values["featureGates"].(table)
	for _, name := range sortedKeys(given) {
		switch g, known := gates()[name]; {
		case !known:
			k.unknown("%q is not a feature gate that is known here, and kubelet exits on one that it lacks", name)
		case k.has("feature gate", name, g.life) && g.locked != 0 && k.minor >= g.locked && given[name] != g.value:
			k.refuse("kubelet 1.%d exits: the feature gate %q is locked to %t", k.minor, name, g.value)
		}
	}
}

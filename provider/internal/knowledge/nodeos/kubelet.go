package nodeos

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

const (
	flagLabels  = "node-labels"
	flagTaints  = "register-with-taints"
	flagMaxPods = "max-pods"

	flagReservedCPUs = "reserved-cpus"
)

// A flag is one kubelet flag. The name has no leading dashes.
type flag struct {
	name, value string
	hasValue    bool
}

func (f flag) String() string {
	if !f.hasValue {
		return "--" + f.name
	}
	return "--" + f.name + "=" + f.value
}

// splitList returns the entries of a comma-separated list.
func splitList(list string) []string {
	var items []string
	for item := range strings.SplitSeq(list, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

var (
	flagPattern = regexp.MustCompile(`^(--[A-Za-z][-\w]*|-v)(=|$)`)
	// listFlagPattern matches the flags whose value is a list, where a space after a comma means nothing.
	listFlagPattern = regexp.MustCompile(
		`^eviction-|-reserved$|^(feature-gates|cluster-dns|allowed-unsafe-sysctls|tls-cipher-suites)$`)
)

// parseFlags reads both "--name=value" and "--name value". stray is the position, from 1, of the
// first word that is neither, or 0.
func parseFlags(words []string) (flags []flag, stray int) {
	for i, word := range words {
		last := len(flags) - 1
		switch {
		case flagPattern.MatchString(word):
			name, value, hasValue := strings.Cut(strings.TrimLeft(word, "-"), "=")
			flags = append(flags, flag{strings.ReplaceAll(name, "_", "-"), value, hasValue})
		case last >= 0 && !flags[last].hasValue && !strings.HasPrefix(word, "--"):
			flags[last].value, flags[last].hasValue = word, true
		case stray == 0:
			stray = i + 1
		}
	}
	return flags, stray
}

func hasFlag(flags []flag, name string) bool {
	return slices.ContainsFunc(flags, func(f flag) bool { return f.name == name })
}

// A registration gathers a node's labels and taints from all the inputs that can give them.
type registration struct {
	*input.Problems
	labels map[string]string
	taints []Taint
}

// registration starts with the group's own labels and taints, unless EKS applies those.
func (r *rendering) registration() *registration {
	node := &registration{Problems: &r.Problems, labels: map[string]string{}}
	if !r.Merged && !r.Classic {
		maps.Copy(node.labels, r.Labels)
		for _, t := range r.Taints {
			node.insertTaint(inputTaints, t)
		}
	}
	return node
}

func (n *registration) addLabel(at input.Meta, key, value string) {
	if err := CheckLabel(key, value, false); err != nil {
		n.RefuseUnlessRunning(at, "%v", err)
	} else if other, given := n.labels[key]; given && other != value {
		n.RefuseUnlessRunning(at, "gives the label %q a second value; set it in one place", key)
	} else {
		n.labels[key] = value
	}
}

func (n *registration) addTaint(at input.Meta, t Taint) {
	if effect, _, err := ParseEffect(t.Effect); err == nil {
		t.Effect = effect
	}
	if err := CheckTaint(t, false); err != nil {
		n.RefuseUnlessRunning(at, "%v", err)
		return
	}
	n.insertTaint(at, t)
}

// insertTaint keeps one taint for each key and effect, as the API server demands of a node.
func (n *registration) insertTaint(at input.Meta, t Taint) {
	i := slices.IndexFunc(n.taints, func(other Taint) bool { return other.Key == t.Key && other.Effect == t.Effect })
	if i < 0 {
		n.taints = append(n.taints, t)
	} else if n.taints[i] != t {
		n.RefuseUnlessRunning(at, "gives the taint %q a second value for %s; keep one", t.Key, t.Effect)
	}
}

// absorb takes the labels and taints out of flags, and returns the flags that are left.
func (n *registration) absorb(at input.Meta, flags []flag) (rest []flag) {
	for _, f := range flags {
		switch f.name {
		case flagLabels:
			for _, item := range splitList(f.value) {
				key, value, _ := strings.Cut(item, "=")
				n.addLabel(at, key, value)
			}
		case flagTaints:
			for _, item := range splitList(f.value) {
				pair, effect, _ := strings.Cut(item, ":")
				key, value, _ := strings.Cut(pair, "=")
				n.addTaint(at, Taint{key, value, effect})
			}
		default:
			rest = append(rest, f)
		}
	}
	return rest
}

// registrationFlags returns the flags for the labels, in the order of keys, and for the taints.
func registrationFlags(keys []string, labels map[string]string, taints []Taint) []string {
	var flags, pairs, specs []string
	for _, key := range keys {
		pairs = append(pairs, key+"="+labels[key])
	}
	for _, t := range taints {
		specs = append(specs, t.String())
	}
	if len(pairs) > 0 {
		flags = append(flags, "--"+flagLabels+"="+strings.Join(pairs, ","))
	}
	if len(specs) > 0 {
		flags = append(flags, "--"+flagTaints+"="+strings.Join(specs, ","))
	}
	return flags
}

// userFlags reads kubeletExtraArgs. Its labels and taints go to node, and the rest is returned.
func (r *rendering) userFlags(node *registration) []flag {
	words, ok := splitWords(r.KubeletArgs, r.os != Windows)
	if !ok {
		r.Refuse(inputKubelet, "has a quote that is never closed; close it")
		return nil
	}
	flags, stray := parseFlags(words)
	if stray > 0 {
		r.Refuse(inputKubelet,
			"word %d is neither a flag nor a flag's value; write each flag as --name=value", stray)
	}
	if strings.ContainsAny(r.KubeletArgs, "$`") {
		r.Warn(inputKubelet,
			"reaches kubelet as text, so $ and ` expand nothing; compute the value in your program")
	}
	flags = node.absorb(inputKubelet, flags)
	for i, f := range flags {
		if listFlagPattern.MatchString(f.name) {
			flags[i].value = strings.Join(splitList(f.value), ",")
		}
		if count, err := strconv.Atoi(f.value); f.name == flagMaxPods && (err != nil || count < 1) {
			r.Refuse(inputKubelet, "--max-pods is not a number of pods; give a whole number above zero")
		}
	}
	return flags
}

// kubeletFlags returns kubelet's extra arguments, for an OS that takes them as flags.
// hasPodLimit says that the user set a pod limit in some other input.
func (r *rendering) kubeletFlags(hasPodLimit bool) []string {
	var args []string
	if r.Classic {
		args = r.classicKubeletFlags()
	} else {
		args = r.checkedKubeletFlags()
	}
	if r.MaxPods > 0 && !hasPodLimit && !setsMaxPods(args) {
		args = append(args, "--"+flagMaxPods+"="+strconv.Itoa(r.MaxPods))
	}
	return args
}

func setsMaxPods(args []string) bool {
	flags, _ := parseFlags(args)
	return hasFlag(flags, flagMaxPods)
}

func (r *rendering) checkedKubeletFlags() []string {
	// Every image joins the flags into one line, and its service manager splits that line again.
	splitsAgain := func(c rune) bool {
		return unicode.IsSpace(c) || unicode.IsControl(c) || c == '"' || c == '\'' || (c == '\\' && r.os != Windows)
	}
	node := r.registration()
	var args []string
	for _, f := range r.userFlags(node) {
		if strings.ContainsFunc(f.value, splitsAgain) {
			r.Refuse(inputKubelet, "the value of --%s holds white space, a quote or a backslash, "+
				"which the image cannot pass on to kubelet; use a value without them", f.name)
		}
		args = append(args, f.String())
	}
	if r.Merged && len(r.Taints) > 0 && len(node.taints) > 0 {
		r.RefuseUnlessRunning(inputKubelet, "--%s clashes with the one that EKS writes for taints, "+
			"and kubelet keeps only the last; move these taints to taints", flagTaints)
	}
	return append(args, registrationFlags(slices.Sorted(maps.Keys(node.labels)), node.labels, node.taints)...)
}

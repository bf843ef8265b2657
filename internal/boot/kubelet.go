package boot

import (
	"maps"
	"regexp"
	"strings"
)

// kubelet is the settings that one starts with, from its configuration and then its flags.
type kubelet struct {
	*reader
	// values has those that are set, by their options' keys. names has what the user data calls each.
	values table
	names  map[string]string
}

func (r *reader) newKubelet() *kubelet { return &kubelet{r, table{}, map[string]string{}} }

var (
	flagWord = regexp.MustCompile(`("[^"]*"|'[^']*'|\S)+`)
	flagName = regexp.MustCompile(`^--[A-Za-z][-\w]*$`)
	unquote  = strings.NewReplacer(`"`, "", `'`, "")
)

// splitFlags splits a line as the service manager does.
func (r *reader) splitFlags(line string) []string {
	words := flagWord.FindAllString(line, -1)
	for i, word := range words {
		if words[i] = unquote.Replace(word); r.os != Windows {
			words[i] = unescape(words[i], "")
		}
	}
	return words
}

// startKubelet takes labels and taints from the flags, and checks what kubelet checks.
func (r *reader) startKubelet() {
	r.KubeletFlags = append(r.KubeletFlags, r.dropInFlags...)
	k := r.newKubelet()
	if r.os == AL2023 {
		k.values["systemReservedCgroup"], k.values["kubeReservedCgroup"] = "/system", "/runtime"
	}
	k.readConfiguration()
	for words := r.KubeletFlags; len(words) > 0; {
		words = k.readFlag(words)
	}
	take(&r.ClusterDNS, k.values["clusterDNS"])
	r.addLabels(k.values["node-labels"])
	r.checkRegistration()
	k.validate()
}

func (k *kubelet) readConfiguration() {
	for _, field := range sortedKeys(optionsByField) {
		// An empty text, like a port of 0, stands for the default. Only a cgroup's default is empty.
		value := at(k.Settings, field)
		isDefault := value == "" && !strings.HasSuffix(field, "Cgroup") || field == "port" && value == int64(0)
		if value != nil && !isDefault {
			k.set(optionsByField[field], field, value)
		}
	}
	taints, _ := k.values["registerWithTaints"].([]any)
	for _, taint := range taints {
		var key, value, effect string
		take(&key, at(taint, "key"))
		take(&value, at(taint, "value"))
		take(&effect, at(taint, "effect"))
		k.Taints = append(k.Taints, strings.TrimSuffix(key+"="+value, "=")+":"+effect)
	}
}

func (k *kubelet) set(o option, name string, value any) {
	if value == nil || !o.is(value) {
		k.refuse("kubelet exits: %q must be %s", name, o.want)
		return
	}
	k.values[o.key()], k.names[o.key()] = value, name
}

// readFlag reads one flag with its value, and returns the words that are left.
func (k *kubelet) readFlag(words []string) (rest []string) {
	name, value, hasValue := strings.Cut(words[0], "=")
	if level, isShort := strings.CutPrefix(name, "-v"); isShort && (level == "" || !hasValue) {
		name, value, hasValue = "--v", level+value, hasValue || level != ""
	}
	rest = words[1:]
	if !flagName.MatchString(name) {
		if !hasHole(name) {
			k.fail("kubelet exits: word %d of its arguments is not a flag", len(k.KubeletFlags)-len(rest))
		}
		return rest
	}
	o, known := k.findFlag(name)
	isNextAFlag := len(rest) > 0 && strings.HasPrefix(rest[0], "--")
	switch {
	case hasValue:
	case o.want == boolean.want, !known && (len(rest) == 0 || isNextAFlag):
		value = "true"
	case len(rest) == 0:
		k.refuse("kubelet exits: %q has no value", name)
	case isNextAFlag:
		k.refuse("%q has no value, so kubelet takes the next flag for that, and loses it", name)
	default:
		value, rest = rest[0], rest[1:]
	}
	if known && !hasHole(value) {
		k.setFlag(o, name, value)
	} else if o.flag == "hostname-override" {
		k.Name = ByOverride
	}
	return rest
}

func (k *kubelet) findFlag(name string) (o option, known bool) {
	flag := strings.ReplaceAll(name[len("--"):], "_", "-")
	o, known = optionsByFlag[flag]
	span, hasSpan := flagLives[flag]
	switch {
	case hasSpan:
		k.has("flag", name, span)
	case known:
	case oldestMinor <= k.minor && k.minor <= newestMinor && k.os != Windows:
		k.refuse("kubelet 1.%d exits: it has no flag %q", k.minor, name)
	default:
		k.unknown("%q is not a flag that is known here, and kubelet exits on one that it lacks", name)
	}
	return o, known
}

// has reports whether this version of kubelet has a flag or a feature gate.
func (k *kubelet) has(what, name string, span life) bool {
	switch {
	case span == life{}:
		return true
	case k.minor == 0:
		k.unknown("only some versions of kubelet have the %s %q, and the image does not tell its own", what, name)
	case span.gone != 0 && k.minor >= span.gone:
		k.refuse("kubelet 1.%d exits: it no longer has the %s %q", k.minor, what, name)
	case k.minor < span.since:
		k.refuse("kubelet 1.%d exits: it has the %s %q only from 1.%d", k.minor, what, name, span.since)
	default:
		return true
	}
	return false
}

// setFlag lets a flag replace the configuration's value, and add to that of the same flag. Gates add to both.
func (k *kubelet) setFlag(o option, name, text string) {
	value := o.parse(text)
	if o.flag == "register-with-taints" {
		// Kubelet parses each of these, and keeps the last. It drops one that ends in a dash.
		k.Taints = nil
		for _, taint := range stringOrList(value) {
			if !strings.HasSuffix(taint, "-") {
				k.Taints = append(k.Taints, strings.Replace(taint, "=:", ":", 1))
			}
		}
		k.checkTaints(k.Taints)
		return
	}
	if strings.HasPrefix(k.names[o.key()], "--") || o.flag == "feature-gates" {
		value = extend(k.values[o.key()], value, strings.HasPrefix(k.names[o.key()], "--"))
	}
	k.set(o, name, value)
}

// extend adds to a list or a table. It changes an earlier table only if that is ours, and not the configuration's.
func extend(earlier, later any, isOurs bool) any {
	if items, isList := later.([]any); isList {
		before, _ := earlier.([]any)
		return append(before, items...)
	}
	entries, isTable := later.(table)
	before, wasTable := earlier.(table)
	if !isTable || !wasTable {
		return later
	}
	if !isOurs {
		before = maps.Clone(before)
	}
	maps.Copy(before, entries)
	return before
}

func (r *reader) overrideName(setting string) {
	r.Name = ByOverride
	r.unknown("%q names the node, which joins only if that is the name that its role is mapped to", setting)
}

package nodeos

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v3"
	"mvdan.cc/sh/v3/syntax"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

const (
	rounds   = 150
	userMark = "# the user's script\n"
)

// Text is made of these pieces. Those in wordPieces can be part of a kubelet flag.
var (
	wordPieces = []string{
		"a", "Z", "0", "$HOME", "${x}", "$(id)", "`id`", "%", "%n",
		"<", ">", "&", ";", "|", "#", "*", "~", "!", ":", "=", "{", "]",
		"é", "日本", "😀", "’",
		"--BOUNDARY", "END_OF_FILE", "</powershell>",
	}
	textPieces = slices.Concat(wordPieces, []string{
		" ", "\t", "\n", "\n\n", "'", `"`, `"""`, `\`, `\n`, "\\\n", "\x1b", "\u2028",
		"\n--BOUNDARY\n", "\n--BOUNDARY--\n", "\n--BOUNDARY_2\n", "\n--==MYBOUNDARY==--\n",
		"\nEND_OF_FILE\n", "\nEND_OF_FILE_2\n", "\nworkers-user-data\n", "\n'@\n", "\n---\n",
	})
)

type generator struct{ *rand.Rand }

func newGenerator(round int) generator { return generator{rand.New(rand.NewPCG(2026, uint64(round)))} }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g generator) text(pieces []string, most int) string {
	text := ""
	for range 1 + g.IntN(most) {
		text += g.pick(pieces...)
	}
	return text
}

// name returns a valid name for a label or taint, often one that YAML or TOML could misread.
func (g generator) name() string {
	return g.pick("true", "null", "1", "0x1F", "1.5", "no", "a") + g.pick("", "", "-b", "_C", ".d", "0")
}

func (g generator) key(n int) string {
	return g.pick("", "example.com/", "node.kubernetes.io/") + g.name() + fmt.Sprint(n)
}

func (g generator) script(system OS) string {
	if system == Windows {
		return userMark + g.text(textPieces, 12) + "."
	}
	return "#!/bin/sh\n" + userMark + g.text(textPieces, 12) + "\n"
}

// spell writes a flag in one of the ways that a person might.
func (g generator) spell(t *testing.T, name, value string) string {
	quoted, err := syntax.Quote(value, syntax.LangPOSIX)
	must(t, err)
	return g.pick(" ", "  ", "\t", "\n", "\r\n") + name + g.pick("=", " ") + quoted
}

// boot returns arbitrary inputs, and what a node should make of them. Each label and taint is a flag of its own there.
func (g generator) boot(t *testing.T, system OS, m mode) (Boot, node) {
	boot := m.of(Boot{Labels: map[string]string{}, PreBootstrap: g.script(system)})
	boot.Cluster.Name = g.name()
	want := node{scripts: []string{boot.PreBootstrap}}
	if !m.merged {
		want.cluster = boot.Cluster
	}
	if system != Bottlerocket && (!m.merged || system == AL2023) {
		boot.PostBootstrap = g.script(system)
		want.scripts = append(want.scripts, boot.PostBootstrap)
	}
	if g.IntN(3) == 0 {
		boot.PreBootstrap = strings.ReplaceAll(boot.PreBootstrap, "\n", "\r\n")
	}
	if m.merged && system == Windows {
		return boot, want
	}

	domain := "a" + g.text(wordPieces, 6)
	boot.KubeletArgs = g.spell(t, "--cluster-domain", domain)
	want.flags = []string{"--cluster-domain=" + domain}
	for n := range g.IntN(6) {
		key, value := g.key(n), g.pick(g.name(), "")
		taint := Taint{key, value, g.pick("NoSchedule", "NoExecute", "PreferNoSchedule")}
		spec := strings.TrimSuffix(key+"="+value, "=") + ":" + taint.Effect
		if m.merged || g.IntN(2) == 0 {
			boot.KubeletArgs += g.spell(t, "--node-labels", key+"="+value) + g.spell(t, "--register-with-taints", spec)
		} else {
			boot.Labels[key], boot.Taints = value, append(boot.Taints, taint)
		}
		want.flags = append(want.flags, "--node-labels="+key+"="+value, "--register-with-taints="+spec)
	}
	return boot, want
}

var readers = map[OS]func(*testing.T, string) node{
	AL2023: readAL2023, AL2: readShell, Ubuntu: readShell, Bottlerocket: readBottlerocket, Windows: readWindows,
}

func TestWhatGoesInComesOut(t *testing.T) {
	for _, f := range families {
		for _, m := range slices.DeleteFunc(modesOf(f.os), func(m mode) bool { return m.classic }) {
			t.Run(string(f.os)+"/"+m.name, func(t *testing.T) {
				for round := range rounds {
					boot, want := newGenerator(round).boot(t, f.os, m)
					text := mustRender(t, f.os, boot)
					got := readers[f.os](t, text)
					if f.os != Bottlerocket && len(got.flags) > 3 {
						t.Fatalf("round %d: a flag is repeated in %q", round, got.flags)
					}
					got.flags = oneItemEach(got.flags)
					slices.Sort(want.flags)
					if !reflect.DeepEqual(got, want) {
						t.Fatalf("round %d:\n got %q\nwant %q\nfrom %s", round, got, want, text)
					}
					if found := CheckDocument(f.os, text, m.merged); len(found) > 0 {
						t.Fatalf("round %d: our own document has problems: %v\n%s", round, found, text)
					}
				}
			})
		}
	}
}

func oneItemEach(flags []string) (items []string) {
	for _, f := range flags {
		name, list, _ := strings.Cut(f, "=")
		for item := range strings.SplitSeq(list, ",") {
			items = append(items, name+"="+item)
		}
	}
	slices.Sort(items)
	return items
}

func TestAnyFlagValueArrivesOrIsRefused(t *testing.T) {
	refused, arrived := 0, 0
	for round := range rounds {
		value := "a" + newGenerator(round).text(textPieces, 3)
		boot := selfManaged.of(Boot{KubeletArgs: `--cluster-domain="` + strings.ReplaceAll(value, `"`, `"'"'"`) + `"`})
		if strings.Contains(value, `\`) {
			continue // How a backslash is written depends on the OS.
		}
		for system, read := range readers {
			text, found := Render(system, boot)
			refusesFlag := func(p input.Problem) bool {
				return p.Severity == input.Refusal && p.Path == "kubeletExtraArgs"
			}
			if slices.ContainsFunc(found, refusesFlag) {
				refused++
			} else if got := read(t, text).flags; slices.Equal(got, []string{"--cluster-domain=" + value}) {
				arrived++
			} else {
				t.Errorf("%s: %q came out as %q", system, value, got)
			}
		}
	}
	if refused < rounds || arrived < rounds {
		t.Errorf("%d values were refused and %d arrived, so one outcome was hardly tested", refused, arrived)
	}
}

func TestShellWordsSurviveQuotingAndSplitting(t *testing.T) {
	for round := range rounds {
		want := newGenerator(round).text(textPieces, 8)
		if got := readShell(t, "/etc/eks/bootstrap.sh "+shellQuote(want)).cluster.Name; got != want {
			t.Errorf("%q came out of the shell as %q", want, got)
		}
		want = strings.Map(func(c rune) rune {
			if !unicode.IsPrint(c) {
				return ' '
			}
			return c
		}, want)
		quoted, err := syntax.Quote(want, syntax.LangPOSIX)
		must(t, err)
		if got, ok := splitWords(quoted+" \\\n b\\ c", true); !ok || !slices.Equal(got, []string{want, "b c"}) {
			t.Errorf("%s was split into %q", quoted, got)
		}
	}
}

// setting returns a value for bottlerocketSettings, and the same value as a TOML parser gives it.
func (g generator) setting(depth int) (given, parsed any) {
	switch kind := g.IntN(7); {
	case kind == 0:
		number := g.Int64N(1e9) - 1e8
		return float64(number), number
	case kind == 1:
		number := float64(g.IntN(1e7)) + 0.25
		return number, number
	case kind == 2:
		return true, true
	case kind == 3 || depth == 0:
		text := g.text(textPieces, 5)
		return text, text
	case kind == 4:
		var givenItems, parsedItems []any
		for range 1 + g.IntN(3) {
			given, parsed = g.setting(depth - 1)
			givenItems, parsedItems = append(givenItems, given), append(parsedItems, parsed)
		}
		return givenItems, parsedItems
	}
	givenTable, parsedTable := table{}, table{}
	for range 1 + g.IntN(3) {
		key := g.pick(g.name(), g.name(), g.text(textPieces, 2))
		givenTable[key], parsedTable[key] = g.setting(depth - 1)
	}
	return givenTable, parsedTable
}

func TestSettingsComeOutAsTheyWentIn(t *testing.T) {
	for round := range 4 * rounds {
		given, want := newGenerator(round).setting(3)
		for _, m := range []mode{selfManaged, classic, merged} {
			text, found := Render(Bottlerocket, m.of(Boot{Settings: table{"settings": table{"x": given}}}))
			if m.merged && len(found) > 0 {
				continue
			}
			var got struct{ Settings table }
			err := toml.Unmarshal([]byte(text), &got)
			if err != nil || len(found) > 0 || !reflect.DeepEqual(got.Settings["x"], want) {
				t.Fatalf("round %d, %s: %v %v\n got %#v\nwant %#v\nfrom %s",
					round, m.name, err, found, got.Settings["x"], want, text)
			}
			if found := CheckDocument(Bottlerocket, text, m.merged); len(found) > 0 && !strings.Contains(text, `\"`) {
				t.Fatalf("round %d, %s: %v in\n%s", round, m.name, found, text)
			}
		}
	}
}

func TestClassicYAMLMeansWhatItSays(t *testing.T) {
	for round := range 4 * rounds {
		g := newGenerator(round)
		picked := g.pick(g.name(), g.text(textPieces, 3), g.text(wordPieces, 60)+g.pick("", "\n", "\nb\n\n"))
		want := strings.ReplaceAll(picked, " ", "")
		var got map[string]any
		text := "key: " + classicYAML(want, 2) + "\n"
		if err := yaml.Unmarshal([]byte(text), &got); err != nil || got["key"] != want {
			t.Errorf("%q came out as %#v (%v) from %q", want, got["key"], err, text)
		}
	}
}

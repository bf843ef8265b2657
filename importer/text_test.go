package importer

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"github.com/pulumieksgo/pulumi-eks-go/internal/inventory"
)

var fragments = []string{
	"${", "${cluster}", "$", "$$", "$(id)", "`", "}", "{", "[", "'", `"`, `\`, "\n", "\r", "\t", " ", "  ", "#",
	": ", "- ", "*", "&", "!", "|", ">", "%", ";", "---", "<<", "~", "null", "true", "no", "0x1", "1.30",
	"2024-01-01", "a", "é", "\u2028", "\u202e", "\u0085", "\x1b[2J", "\x7f", "fn::", "Fn::readFile",
	"\nresources:\n", "\n  a:\n    type: b",
}

func awkward(random *rand.Rand) string {
	var text strings.Builder
	for range 1 + random.IntN(4) {
		text.WriteString(fragments[random.IntN(len(fragments))])
	}
	return text.String()
}

var interpolation = regexp.MustCompile(`\$\$|\$\{[^}]*}?`)

// evaluated is what Pulumi YAML makes of a value. tests/engine tries such text on the real host.
func evaluated(t *testing.T, value any) any {
	switch v := value.(type) {
	case string:
		return interpolation.ReplaceAllStringFunc(v, func(found string) string {
			require.Contains(t, []string{"$$", "${colon}"}, found, "%q has a reference", v)
			return map[string]string{"$$": "$", "${colon}": ":"}[found]
		})
	case map[string]any:
		fields := map[string]any{}
		for key, field := range v {
			require.NotRegexp(t, "(?i)^fn::", key)
			fields[evaluated(t, key).(string)] = evaluated(t, field)
		}
		return fields
	}
	return value
}

func TestTextFromAWSStaysTextInTheProgram(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		key, value := awkward(random), awkward(random)
		c, tags := plainCluster(), inventory.Tags{key: value}
		c.Name, c.Tags, c.Groups = value, tags, []inventory.Group{plainGroup(key)}
		c.Groups[0].Labels = tags
		c.Profiles = []inventory.Profile{{Name: key, RoleARN: value}}
		c.Entries = []inventory.Entry{{PrincipalARN: key, Type: standardEntry}}
		c.Identities = []inventory.Identity{{Namespace: key, ServiceAccount: value}}
		text, err := programOf(c, "eu-west-1")
		require.NoError(t, err)

		var program struct {
			Name      string
			Resources map[string]struct {
				Type, Name string
				Properties map[string]any
			}
		}
		require.NoError(t, yaml.Unmarshal(text, &program), "%s", text)
		require.Regexp(t, `^[\w-]+$`, program.Name)
		require.Len(t, program.Resources, 4, "%s", text)
		for name, declared := range program.Resources {
			require.Regexp(t, `^[A-Za-z][\w-]*$`, name)
			require.Regexp(t, `^[\w-]*$`, declared.Name)
			for property, want := range map[string]map[string]any{
				"eks:Cluster": {
					"name": value, "clusterTags": map[string]any{key: value},
					"fargateProfiles": map[string]any{key: map[string]any{"podExecutionRoleArn": value}},
				},
				"eks:ManagedNodeGroup": {"labels": map[string]any{key: value}},
				"eks:PodIdentity":      {"namespace": key, "serviceAccount": value},
			}[declared.Type] {
				require.Equal(t, want, evaluated(t, declared.Properties[property]), "%s", text)
			}
		}
	}
}

func TestTextFromAWSStaysTextInTheReport(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 1000 {
		name, stack := awkward(random), awkward(random)
		c := plainCluster()
		c.Name, c.Stack = name, stack
		report := Report{Dir: name, Region: "eu-west-1", Adopted: c, LeftOut: []Omission{{name, stack}}}.String()
		isControl := func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }
		require.False(t, strings.ContainsFunc(report, isControl), report)

		isProse := func(line string) bool { return !strings.HasPrefix(line, "    ") }
		commands := strings.Join(slices.DeleteFunc(strings.Split(report, "\n"), isProse), "\n")
		script, err := syntax.NewParser().Parse(strings.NewReader(commands), "")
		require.NoError(t, err, commands)
		var words []string
		syntax.Walk(script, func(node syntax.Node) bool {
			if word, isWord := node.(*syntax.Word); isWord {
				// With no environment and no way to run a command, whatever a shell would expand is lost or fails.
				fields, err := expand.Fields(nil, word)
				require.NoError(t, err, commands)
				words = append(words, fields...)
			}
			return true
		})
		require.Len(t, script.Stmts, 5, commands)
		require.Subset(t, words, []string{name, "/aws/eks/" + name + "/cluster", "--stack-name=" + stack}, commands)
	}
}

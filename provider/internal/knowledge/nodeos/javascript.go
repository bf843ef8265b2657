package nodeos

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// This file has what classic user data owes to JavaScript: the order of keys, and js-yaml's strings.

// propertyOrder turns the order in which keys were set into the order in which JavaScript lists them.
func propertyOrder(keys []string) { slices.SortStableFunc(keys, input.CompareIndexesFirst) }

// collationOrder is printable ASCII as the default Unicode collation sorts it.
const collationOrder = " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz"

// localeOrder sorts as localeCompare does for ASCII, which is all that Bottlerocket has in its keys.
// Case only breaks ties, with lower case first.
func localeOrder(keys []string) {
	weights := func(key string) (weights []int) {
		for _, c := range key {
			weight := strings.IndexRune(collationOrder, unicode.ToLower(c))
			if weight < 0 {
				weight = len(collationOrder) + int(c)
			}
			weights = append(weights, weight)
		}
		return weights
	}
	slices.SortFunc(keys, func(a, b string) int {
		return cmp.Or(input.CompareIndexesFirst(a, b), slices.Compare(weights(a), weights(b)), strings.Compare(b, a))
	})
}

const yamlWidth = 80

// notPlainPattern matches the text that js-yaml quotes: it starts or ends with an indicator, or
// some version of YAML reads it as another type.
var notPlainPattern = regexp.MustCompile("^[-?:,\\[\\]{}#&*!|=>'\"%@`]|:$|^(" + strings.Join([]string{
	`|~|<<|null|Null|NULL`,
	`true|True|TRUE|false|False|FALSE|y|Y|yes|Yes|YES|n|N|no|No|NO|on|On|ON|off|Off|OFF`,
	`\+?0(b[01_]*[01]|o[0-7_]*[0-7]|x[[:xdigit:]_]*[[:xdigit:]])`,
	`\+?\d([\d_]*\d)?|\+?\d[\d_]*\.([\d_]*\d)?|\.[\d_]*\d`,
	`(\+?\d[\d_]*(\.[\d_]*)?|\.[\d_]+)[eE][-+]?\d+`,
	`\+?\.(inf|Inf|INF)|\.(nan|NaN|NAN)`,
	`\+?[\d_]+(:[\d_]+)+(\.[\d_]*)?`,
	`\d{4}-\d\d-\d\d|\d{4}-\d\d?-\d\d?[Tt]\d\d?:\d\d:\d\d(\.\d*)?(Z|[-+]\d\d?(:\d\d)?)?`,
}, "|") + ")$")

// classicYAML writes a string as js-yaml 4.1.0 does. indent is where the lines of a block would
// start. text has no spaces, since flags were split at them, so no line is ever broken.
func classicYAML(text string, indent int) string {
	lines := strings.Split(text, "\n")
	tooLong := slices.ContainsFunc(lines, func(line string) bool { return utf16Length(line) > yamlWidth-indent })
	switch {
	case strings.ContainsFunc(text, func(c rune) bool { return c != '\n' && !isYAMLPrintable(c) }):
		return escapedYAML(text)
	case tooLong:
		return ">" + yamlBlock(keepBreaksPattern.ReplaceAllString(text, "$1\n"), text, indent)
	case len(lines) > 1:
		return "|" + yamlBlock(text, text, indent)
	case notPlainPattern.MatchString(text):
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return text
}

// keepBreaksPattern finds the line breaks that a folded block would swallow one of.
var keepBreaksPattern = regexp.MustCompile(`([^\n]\n+)`)

// yamlBlock writes body as a block. It ends with the line breaks that original ends with.
func yamlBlock(body, original string, indent int) string {
	breaks := len(original) - len(strings.TrimRight(original, "\n"))
	block := "-"
	if breaks > 1 || original == "\n" {
		block = "+"
	} else if breaks == 1 {
		block = ""
	}
	body = strings.TrimRight(body, "\n") + strings.Repeat("\n", breaks)
	for line := range strings.SplitSeq(strings.TrimSuffix(body, "\n"), "\n") {
		if block += "\n"; line != "" {
			block += strings.Repeat(" ", indent) + line
		}
	}
	return block
}

func isYAMLPrintable(c rune) bool {
	return c >= ' ' && c <= '~' || c > '\u00a0' && !strings.ContainsRune("\u2028\u2029\ufeff\ufffe\uffff", c)
}

var yamlEscapes = map[rune]string{
	0: `\0`, '\a': `\a`, '\b': `\b`, '\t': `\t`, '\n': `\n`, '\v': `\v`, '\f': `\f`, '\r': `\r`, '\x1b': `\e`,
	'"': `\"`, '\\': `\\`, '\u0085': `\N`, '\u00a0': `\_`, '\u2028': `\L`, '\u2029': `\P`,
}

func escapedYAML(text string) string {
	var escaped strings.Builder
	for _, c := range text {
		switch short, ok := yamlEscapes[c]; {
		case ok:
			escaped.WriteString(short)
		case isYAMLPrintable(c):
			escaped.WriteRune(c)
		case c <= unicode.MaxLatin1:
			fmt.Fprintf(&escaped, `\x%02X`, c)
		default:
			fmt.Fprintf(&escaped, `\u%04X`, c)
		}
	}
	return `"` + escaped.String() + `"`
}

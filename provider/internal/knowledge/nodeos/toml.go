package nodeos

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// A table is a TOML table whose values are decoded JSON.
type table = map[string]any

// A tomlStyle writes TOML. No library does that here, because its next release could change a byte.
type tomlStyle struct {
	// order sorts a table's keys, and orderInArrays those of a table that is somewhere inside an array.
	order, orderInArrays func(keys []string)
	indent               string
	// ornate groups digits, and writes text that has line breaks in triple quotes.
	ornate bool
	// quotedHeaders allows a quoted key in a table header. Without it such a table is written inline.
	quotedHeaders bool
}

// plainTOML keeps to what EKS's parser takes.
var plainTOML = tomlStyle{order: slices.Sort[[]string], orderInArrays: slices.Sort[[]string]}

// arrayWidth is the longest list of items that stays on one line.
const arrayWidth = 60

func (s tomlStyle) document(root table) string { return s.body("", "", root) }

func (s tomlStyle) keys(t table) []string {
	keys := slices.Sorted(maps.Keys(t))
	s.order(keys)
	return keys
}

func (s tomlStyle) insideArray() tomlStyle {
	s.order = s.orderInArrays
	return s
}

// split separates the keys that are written as "key = value" from those that get a header.
func (s tomlStyle) split(t table) (inline, sections []string) {
	for _, key := range s.keys(t) {
		if isSection(t[key]) && (s.quotedHeaders || bareKeyPattern.MatchString(key)) {
			sections = append(sections, key)
		} else {
			inline = append(inline, key)
		}
	}
	return inline, sections
}

// isSection is true of a table, or an array of tables, that is not empty.
func isSection(value any) bool {
	if items, ok := value.([]any); ok {
		return len(items) > 0 && !slices.ContainsFunc(items, func(item any) bool { _, ok := item.(table); return !ok })
	}
	t, _ := value.(table)
	return len(t) > 0
}

// body writes what follows a table's header. prefix is the table's name and a dot, or "" for the root.
func (s tomlStyle) body(prefix, indent string, t table) string {
	inline, sections := s.split(t)
	var blocks []string
	lines := ""
	for _, key := range inline {
		if t[key] != nil {
			lines += indent + tomlKey(key) + " = " + s.entry(t[key]) + "\n"
		}
	}
	if lines != "" {
		blocks = append(blocks, lines)
	}
	if prefix != "" && len(inline) > 0 {
		indent += s.indent
	} else {
		indent = ""
	}
	for _, key := range sections {
		blocks = append(blocks, s.section(prefix+tomlKey(key), indent, t[key]))
	}
	return strings.Join(blocks, "\n")
}

func (s tomlStyle) section(name, indent string, value any) string {
	if t, ok := value.(table); ok {
		header := ""
		if inline, _ := s.split(t); len(inline) > 0 {
			header = indent + "[" + name + "]\n"
		}
		return header + s.body(name+".", indent, t)
	}
	var blocks []string
	for _, item := range value.([]any) {
		blocks = append(blocks, indent+"[["+name+"]]\n"+s.insideArray().body(name+".", indent, item.(table)))
	}
	return strings.Join(blocks, "\n")
}

// entry writes the value of a line of its own.
func (s tomlStyle) entry(value any) string {
	if text, ok := value.(string); ok && s.ornate && strings.Contains(text, "\n") {
		return tripleQuoted(text)
	}
	return s.member(value)
}

// member writes the value of a key.
func (s tomlStyle) member(value any) string {
	if text, ok := value.(string); ok && strings.Contains(text, `"`) && fitsLiteral(text) {
		return "'" + text + "'"
	}
	return s.value(value)
}

func (s tomlStyle) value(value any) string {
	switch value := value.(type) {
	case bool:
		return strconv.FormatBool(value)
	case float64:
		return s.number(value)
	case []any:
		return s.insideArray().array(value)
	case table:
		var members []string
		for _, key := range s.keys(value) {
			if value[key] != nil {
				members = append(members, tomlKey(key)+" = "+s.member(value[key]))
			}
		}
		return enclose("{", members, "}")
	}
	return basicString(fmt.Sprint(value))
}

func (s tomlStyle) array(values []any) string {
	write := s.member
	if s.ornate {
		write = s.value
	}
	var items []string
	for _, value := range values {
		if value != nil {
			items = append(items, write(value))
		}
	}
	if line := strings.Join(items, ", "); s.ornate && (utf16Length(line) > arrayWidth || strings.Contains(line, "\n")) {
		return "[\n  " + strings.Join(items, ",\n  ") + "\n]"
	}
	return enclose("[", items, "]")
}

func enclose(left string, items []string, right string) string {
	return strings.TrimSuffix(left+" "+strings.Join(items, ", "), " ") + " " + right
}

func isInteger(number float64) bool {
	return number == math.Trunc(number) && math.Abs(number) < math.MaxInt64
}

func (s tomlStyle) number(number float64) string {
	if math.IsNaN(number) || math.Abs(number) >= math.MaxInt64 {
		return strings.ToLower(strconv.FormatFloat(number, 'e', -1, 64))
	}
	text := strconv.FormatFloat(number, 'f', -1, 64)
	if s.ornate {
		whole, _, _ := strings.Cut(text, ".")
		for i := len(whole) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
			text = text[:i] + "_" + text[i:]
		}
	}
	return text
}

// kindOf tells TOML's types apart.
func kindOf(value any) string {
	if number, ok := value.(float64); ok && isInteger(number) {
		return "integer"
	}
	return fmt.Sprintf("%T", value)
}

var bareKeyPattern = regexp.MustCompile(`^[-\w]+$`)

func tomlKey(key string) string {
	if bareKeyPattern.MatchString(key) {
		return key
	}
	return basicString(key)
}

func isTOMLControl(c rune) bool { return c < ' ' || c == '\x7f' }

func fitsLiteral(text string) bool {
	return !strings.Contains(text, "'") && !strings.ContainsFunc(text, isTOMLControl)
}

func basicString(text string) string {
	return `"` + strings.ReplaceAll(escapeTOML(text), `"`, `\"`) + `"`
}

var tomlEscapes = map[rune]string{'\\': `\\`, '\b': `\b`, '\t': `\t`, '\n': `\n`, '\f': `\f`, '\r': `\r`}

// escapeTOML escapes all that a string in double quotes cannot hold, except the quote itself.
func escapeTOML(text string) string {
	var escaped strings.Builder
	for _, c := range text {
		if short, ok := tomlEscapes[c]; ok {
			escaped.WriteString(short)
		} else if isTOMLControl(c) {
			fmt.Fprintf(&escaped, `\u%04x`, c)
		} else {
			escaped.WriteRune(c)
		}
	}
	return escaped.String()
}

var quoteRunPattern = regexp.MustCompile(`"{3,}`)

func tripleQuoted(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = quoteRunPattern.ReplaceAllStringFunc(escapeTOML(line), func(run string) string {
			return strings.Repeat(`\"`, len(run)-2) + `""`
		})
	}
	body := strings.Join(lines, "\n")
	if strings.HasSuffix(body, `"`) {
		body += "\\\n"
	}
	return `"""` + "\n" + body + `"""`
}

func utf16Length(text string) int { return len(utf16.Encode([]rune(text))) }

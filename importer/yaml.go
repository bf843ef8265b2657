package importer

import (
	"bytes"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// object is a mapping whose keys are ours, and keep their order. A field that is zero or empty is left out.
type object []field

type field struct {
	key   string
	value any
}

// expression is the only text that Pulumi gets to interpret.
type expression string

// stated is a value that is written even if it is zero or empty.
type stated struct{ value any }

// when leaves a value out unless a condition holds.
func when(condition bool, value any) any {
	if !condition {
		return nil
	}
	return stated{value}
}

// unless leaves out a value that is its default.
func unless[T comparable](usual, value T) any { return when(value != usual, value) }

// colon is the variable that keeps a key from naming one of Pulumi's functions.
const colon = "colon"

// encoder spells values as Pulumi YAML.
type encoder struct{ usesColon bool }

// node is nil for a value that is left out.
func (e *encoder) node(value any) *yaml.Node {
	if kept, isStated := value.(stated); isStated {
		return e.statedNode(kept.value)
	}
	if value == nil || reflect.ValueOf(value).IsZero() {
		return nil
	}
	if node := e.statedNode(value); node.Kind == yaml.ScalarNode || len(node.Content) > 0 {
		return node
	}
	return nil
}

func (e *encoder) statedNode(value any) *yaml.Node {
	switch v := value.(type) {
	case expression:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: string(v)}
	case string:
		return scalar(escape(v))
	case bool:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: strconv.FormatBool(v)}
	case int:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: strconv.Itoa(v)}
	case float64:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: strconv.FormatFloat(v, 'f', -1, 64)}
	case object:
		node := &yaml.Node{Kind: yaml.MappingNode}
		for _, f := range v {
			if content := e.node(f.value); content != nil {
				node.Content = append(node.Content, scalar(f.key), content)
			}
		}
		return node
	}
	return e.collection(reflect.ValueOf(value))
}

// collection spells a list or a map from AWS, all of whose items count.
func (e *encoder) collection(v reflect.Value) *yaml.Node {
	if v.Kind() == reflect.Slice {
		node := &yaml.Node{Kind: yaml.SequenceNode}
		for _, item := range v.Seq2() {
			node.Content = append(node.Content, e.statedNode(item.Interface()))
		}
		return compact(node)
	}
	entries := map[string]any{}
	for key, entry := range v.Seq2() {
		entries[key.String()] = entry.Interface()
	}
	node := &yaml.Node{Kind: yaml.MappingNode}
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		node.Content = append(node.Content, e.key(key), e.statedNode(entries[key]))
	}
	return node
}

// key disarms one such as fn::readFile, which is a valid tag. Pulumi has no escape for that.
func (e *encoder) key(text string) *yaml.Node {
	text = escape(text)
	if strings.HasPrefix(strings.ToLower(text), "fn::") {
		e.usesColon, text = true, text[:2]+"${"+colon+"}"+text[3:]
	}
	return scalar(text)
}

// escape keeps Pulumi from reading ${ as the start of a reference, or $$ as one $.
func escape(text string) string {
	if !strings.Contains(text, "${") && !strings.Contains(text, "$$") {
		return text
	}
	return strings.ReplaceAll(text, "$", "$$")
}

var (
	// Anything else is quoted, whatever a version of YAML makes of it.
	plainText  = regexp.MustCompile(`^[A-Za-z]([\w./:@+=-]*\w)?$`)
	oldBoolean = regexp.MustCompile(`^(?i:y|n|yes|no|on|off)$`)
	blockText  = regexp.MustCompile(`^[!-~][ -~]*\n[ -~\n]*[!-~]\n?$`)
)

func scalar(text string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
	switch {
	case blockText.MatchString(text):
		node.Style = yaml.LiteralStyle
	case !plainText.MatchString(text) || oldBoolean.MatchString(text):
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}

// compact puts a short list on one line.
func compact(list *yaml.Node) *yaml.Node {
	const widest = 80
	width := 0
	for _, item := range list.Content {
		if width += len(item.Value) + len(", "); item.Kind != yaml.ScalarNode || width > widest {
			return list
		}
	}
	list.Style = yaml.FlowStyle
	return list
}

// blockStart matches the first line of a section, and of each resource but the first.
var blockStart = regexp.MustCompile(`(?m)^(config|variables|resources|outputs):$|^  \S+:\n    (type|name): `)

func marshal(document *yaml.Node) ([]byte, error) {
	var text bytes.Buffer
	writer := yaml.NewEncoder(&text)
	writer.SetIndent(2)
	if err := writer.Encode(document); err != nil {
		return nil, err
	}
	err := writer.Close()
	spaced := blockStart.ReplaceAll(text.Bytes(), []byte("\n$0"))
	return bytes.Replace(spaced, []byte("\nresources:\n\n"), []byte("\nresources:\n"), 1), err
}

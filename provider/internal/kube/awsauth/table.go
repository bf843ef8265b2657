package awsauth

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	maxTableBytes    = 1 << 20 // all that Kubernetes lets a ConfigMap hold
	maxExpandedBytes = 4 << 20 // with aliases written out, and nodeBytes counted for each value
	nodeBytes        = 16
	maxDepth         = 32 // a real table has 4 levels
)

// table is mapRoles or mapUsers. It keeps the YAML tree, so that other writers' rows keep their
// order, comments and unknown fields.
type table struct {
	section
	document *yaml.Node
	rows     []tableRow
	changed  bool
}

type tableRow struct {
	Row
	principal string // Row.key, computed once
	node      *yaml.Node
}

func parseTable(s section, text string) (*table, error) {
	document, err := parseList(text)
	if err != nil {
		return nil, fmt.Errorf("%s in kube-system/aws-auth cannot be read, so it was left as it is: %w. "+
			"Mend it with `kubectl edit configmap aws-auth -n kube-system`, then run the update again", s.dataKey, err)
	}
	t := &table{section: s, document: document}
	for _, node := range document.Content[0].Content {
		row := Row{ARN: field(node, s.arnField).Value, Username: field(node, "username").Value}
		for _, group := range field(node, "groups").Content {
			row.Groups = append(row.Groups, group.Value)
		}
		t.rows = append(t.rows, tableRow{row, row.key(), node})
	}
	return t, nil
}

// parseList returns a document that holds one list, with no aliases in it.
func parseList(text string) (*yaml.Node, error) {
	if len(text) > maxTableBytes {
		return nil, fmt.Errorf("it is larger than %d MiB", maxTableBytes>>20)
	}
	if blank := strings.TrimSpace(text); slices.Contains([]string{"", "``", `""`, "''"}, blank) {
		text = "" // the authenticator reads all of these as no rows
	}
	document := &yaml.Node{Kind: yaml.DocumentNode, Content: []*yaml.Node{{Kind: yaml.SequenceNode}}}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for first := true; ; first = false {
		var next yaml.Node
		switch err := decoder.Decode(&next); {
		case errors.Is(err, io.EOF):
			budget := maxExpandedBytes
			return expand(document, 0, &budget)
		case err != nil:
			return nil, err
		case next.Content[0].ShortTag() == "!!null":
		case !first:
			return nil, errors.New("it holds more than one YAML document")
		case next.Content[0].Kind != yaml.SequenceNode:
			return nil, errors.New("it is not a list")
		default:
			document = &next
		}
	}
}

// expand copies a tree with its aliases written out. Otherwise editing or removing the row that
// holds an anchor would change the rows that refer to it.
func expand(node *yaml.Node, depth int, budget *int) (*yaml.Node, error) {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if depth > maxDepth {
		return nil, fmt.Errorf("it is nested more than %d levels deep", maxDepth)
	}
	comments := len(node.HeadComment) + len(node.LineComment) + len(node.FootComment)
	*budget -= nodeBytes + len(node.Value) + len(node.Tag) + comments
	if *budget < 0 {
		return nil, fmt.Errorf("it expands to more than %d MiB", maxExpandedBytes>>20)
	}
	clone := *node
	clone.Anchor, clone.Content = "", nil
	switch { // two spellings that the encoder would write back with another meaning
	case clone.Value == "" && clone.ShortTag() == "!!null":
		clone.Value = "null"
	case clone.Style&yaml.FoldedStyle != 0 && strings.Contains(clone.Value, "\n"):
		clone.Style = yaml.DoubleQuotedStyle
	}
	for _, child := range node.Content {
		child, err := expand(child, depth+1, budget)
		if err != nil {
			return nil, err
		}
		clone.Content = append(clone.Content, child)
	}
	return &clone, nil
}

// field finds a row's value as the authenticator does: in any letter case, and through merge keys.
// A missing or null value is an empty node.
func field(row *yaml.Node, name string) *yaml.Node {
	merged := &yaml.Node{}
	for i := len(row.Content) - 2; i >= 0 && row.Kind == yaml.MappingNode; i -= 2 {
		key, value := row.Content[i], row.Content[i+1]
		if strings.EqualFold(key.Value, name) && value.ShortTag() != "!!null" {
			return value
		}
		if key.ShortTag() != "!!merge" {
			continue
		}
		for _, source := range append([]*yaml.Node{value}, value.Content...) {
			if merged.IsZero() && (source == value || value.Kind == yaml.SequenceNode) {
				merged = field(source, name)
			}
		}
	}
	return merged
}

// effective returns the index of the row that counts for a principal, which is its last, or -1.
func (t *table) effective(key string) int {
	for i := len(t.rows) - 1; i >= 0; i-- {
		if t.rows[i].principal == key {
			return i
		}
	}
	return -1
}

// set makes want the effective row of its principal, and reports whether that took an edit.
func (t *table) set(want Row) bool {
	removed := t.removeOtherSpellings(want.key())
	i := t.effective(want.key())
	if i >= 0 && t.rows[i].grantsSameAs(want) {
		return removed
	}
	if i < 0 {
		i = len(t.rows)
		node := &yaml.Node{Kind: yaml.MappingNode}
		setField(node, t.arnField, scalar(want.ARN))
		t.rows = append(t.rows, tableRow{want, want.key(), node})
	}
	groups := &yaml.Node{Kind: yaml.SequenceNode}
	for _, group := range want.Groups {
		groups.Content = append(groups.Content, scalar(group))
	}
	setField(t.rows[i].node, "username", scalar(want.Username))
	setField(t.rows[i].node, "groups", groups)
	t.rows[i].Username, t.rows[i].Groups, t.changed = want.Username, want.Groups, true
	return true
}

// removeOtherSpellings leaves a user's ARN in one letter case. The authenticator keeps a row for each spelling of it,
// and picks among them at random at every login. Of a role's it keeps only the last.
func (t *table) removeOtherSpellings(key string) (removed bool) {
	i, before := t.effective(key), len(t.rows)
	if t.section != users || i < 0 {
		return false
	}
	spelling := t.rows[i].ARN
	t.remove(func(r tableRow) bool { return r.principal == key && r.ARN != spelling })
	return len(t.rows) < before
}

func setField(row *yaml.Node, name string, value *yaml.Node) {
	var others []*yaml.Node
	for pair := range slices.Chunk(row.Content, 2) {
		if !strings.EqualFold(pair[0].Value, name) {
			others = append(others, pair...)
		}
	}
	row.Content = append(others, scalar(name), value)
}

// scalar quotes all but the plainest text, because the authenticator reads YAML 1.1, in which a
// bare on, n or 1:30 is not a string.
func scalar(text string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
	if !plainText.MatchString(text) {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}

// plainText is longer than yes and off. The encoder quotes true, false and null by itself.
var plainText = regexp.MustCompile(`^[a-zA-Z][\w:/{}.@+=-]{3,}$`)

func (t *table) remove(doomed func(tableRow) bool) {
	before := len(t.rows)
	t.rows = slices.DeleteFunc(t.rows, doomed)
	t.changed = t.changed || len(t.rows) != before
}

// render writes the table out, and reads it back first: a mistake here would lock everyone out.
func (t *table) render() (string, error) {
	list := t.document.Content[0]
	list.Style, list.Content = 0, nil
	for _, row := range t.rows {
		list.Content = append(list.Content, row.node)
	}
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(t.document), encoder.Close())
	if err == nil {
		var reread *yaml.Node
		if reread, err = parseList(text.String()); err == nil && !sameTree(reread, t.document) {
			err = errors.New("its YAML would change in meaning")
		}
	}
	if err != nil {
		return "", fmt.Errorf("%s in kube-system/aws-auth cannot be rewritten, so it was left as it is: %w. "+
			"Shorten or simplify it with `kubectl edit configmap aws-auth -n kube-system`", t.dataKey, err)
	}
	return text.String(), nil
}

func sameTree(a, b *yaml.Node) bool {
	return a.Kind == b.Kind && a.Value == b.Value && a.ShortTag() == b.ShortTag() &&
		slices.EqualFunc(a.Content, b.Content, sameTree)
}

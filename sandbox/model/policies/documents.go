// Package policies reads IAM's policies, to tell whom a role trusts and what it may do.
package policies

import (
	"encoding/json"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

const AllowAll = `{"Statement": [{"Effect": "Allow", "Action": "*", "Resource": "*"}]}`

// Statements reads a policy document, given as JSON or as an object.
func Statements(document any) []props.Object {
	parsed := props.AsObject(document)
	if text, ok := document.(string); ok && json.Unmarshal([]byte(text), &parsed) != nil {
		return nil
	}
	if single := parsed.Obj("Statement"); single != nil {
		return []props.Object{single}
	}
	return parsed.Objs("Statement")
}

func CheckPolicyDocument(document any) error {
	found := Statements(document)
	lacksEffect := func(st props.Object) bool { return st["Effect"] != "Allow" && st["Effect"] != "Deny" }
	if len(found) == 0 || slices.ContainsFunc(found, lacksEffect) {
		return store.Refuse("MalformedPolicyDocument", "Syntax errors in policy")
	}
	return nil
}

// OneOrMany reads a policy element that is a string or a list.
func OneOrMany(statement props.Object, element string) []string {
	return append(statement.Strs(element), statement.Str(element))
}

func allowsAction(statement props.Object, action string) bool {
	matches := func(pattern string) bool { return props.Wildcard(pattern, action) }
	return statement["Effect"] == "Allow" && slices.ContainsFunc(OneOrMany(statement, "Action"), matches)
}

// Text is a document as JSON, and empty for none.
func Text(document any) string {
	if text, isText := document.(string); isText || document == nil {
		return text
	}
	return props.Encode(document)
}

// AllowsOn passes over the statement's conditions.
func AllowsOn(statement props.Object, action, resource string) bool {
	matches := func(pattern string) bool { return props.Wildcard(pattern, resource) }
	return allowsAction(statement, action) && slices.ContainsFunc(OneOrMany(statement, "Resource"), matches)
}

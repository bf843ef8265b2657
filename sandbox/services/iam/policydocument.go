package iam

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// GetPolicyDocument writes a policy from its parts, with no call to AWS.
// https://registry.terraform.io/providers/hashicorp/aws/latest/docs/data-sources/iam_policy_document
func GetPolicyDocument(q store.Query) (props.Object, error) {
	var all []props.Object
	add := func(statement props.Object) {
		hasItsSid := func(other props.Object) bool { return statement.Has("Sid") && other["Sid"] == statement["Sid"] }
		if at := slices.IndexFunc(all, hasItsSid); at >= 0 {
			all[at] = statement
		} else {
			all = append(all, statement)
		}
	}
	addDocuments := func(argument string) {
		for _, document := range q.Args.Strs(argument) {
			for _, statement := range policies.Statements(document) {
				add(statement)
			}
		}
	}
	addDocuments("sourcePolicyDocuments")
	for _, given := range q.Args.Objs("statements") {
		add(statementOf(given))
	}
	addDocuments("overridePolicyDocuments")

	version := cmp.Or(q.Args.Str("version"), "2012-10-17")
	document := props.Object{"Version": version, "Id": q.Args["policyId"], "Statement": all}.Clone()
	indented, err := json.MarshalIndent(document, "", "  ")
	// The data source has &{ for the ${ of a policy variable.
	variables := strings.NewReplacer(`\u0026{`, "${")
	return props.Object{
		"json": variables.Replace(string(indented)), "minifiedJson": variables.Replace(props.Encode(document)),
	}, err
}

func statementOf(given props.Object) props.Object {
	statement := props.Object{"Effect": cmp.Or(given.Str("effect"), "Allow"), "Sid": given["sid"]}
	for _, element := range []string{"Action", "NotAction", "Resource", "NotResource"} {
		statement[element] = oneOrList(given.Strs(argumentOf(element)))
	}
	for _, element := range []string{"Principal", "NotPrincipal"} {
		statement[element] = principalsOf(given.Objs(argumentOf(element)))
	}
	for _, condition := range given.Objs("conditions") {
		path := []string{"Condition", condition.Str("test"), condition.Str("variable")}
		statement.SetAt(path, oneOrList(condition.Strs("values")))
	}
	return statement.Clone()
}

// argumentOf gives "notActions" for "NotAction".
func argumentOf(element string) string {
	return fmt.Sprint(strings.ToLower(element[:1]), element[1:], "s")
}

func principalsOf(blocks []props.Object) any {
	byType := map[string][]string{}
	for _, block := range blocks {
		byType[block.Str("type")] = append(byType[block.Str("type")], block.Strs("identifiers")...)
	}
	switch {
	case len(byType) == 0:
		return nil
	case byType["*"] != nil:
		return "*"
	}
	principals := props.Object{}
	for kind, identifiers := range byType {
		principals[kind] = oneOrList(identifiers)
	}
	return principals
}

func oneOrList(items []string) any {
	switch len(items) {
	case 0:
		return nil
	case 1:
		return items[0]
	}
	return items
}

// Package kubename checks the names that inputs give of Kubernetes objects.
package kubename

import (
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

const namespaceRule = "is not a namespace's name; use up to 63 lower-case letters, digits and -"

// CheckNamespace refuses a name that no namespace can have.
func CheckNamespace(name input.Value[string]) (problems input.Problems) {
	if name.Known() && len(content.IsDNS1123Label(name.V)) > 0 {
		problems.Refuse(name, namespaceRule)
	}
	return problems
}

var wildcards = strings.NewReplacer("*", "a", "?", "a")

// CheckNamespacePattern refuses a pattern that matches no namespace, although EKS accepts it.
func CheckNamespacePattern(pattern input.Value[string]) (problems input.Problems) {
	if pattern.Known() && len(content.IsDNS1123Label(wildcards.Replace(pattern.V))) > 0 {
		problems.RefuseUnlessRunning(pattern, namespaceRule+", or wildcards")
	}
	return problems
}

// CheckServiceAccount refuses a name that no service account can have.
func CheckServiceAccount(name input.Value[string]) (problems input.Problems) {
	if !name.Known() || len(content.IsDNS1123Subdomain(name.V)) == 0 {
		return nil
	}
	severity := input.Refusal
	if len(content.IsDNS1123Subdomain(strings.ReplaceAll(name.V, ".", "-"))) == 0 {
		// EKS takes a dot anywhere inside the name, so a running stack may have one.
		severity = input.Mistake
	}
	problems.Raise(severity, name, "is not a service account's name; use up to %d lower-case letters, digits, "+
		"- and ., with a letter or digit on each side of a dot", content.DNS1123SubdomainMaxLength)
	return problems
}

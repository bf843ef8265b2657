// Package arn takes Amazon Resource Names apart.
package arn

import "strings"

// ARN is arn:partition:service:region:account:resource.
type ARN struct {
	Partition, Service, Region, Account, Resource string
}

// Parse returns the zero ARN for a text that is not one.
func Parse(text string) ARN {
	parts := strings.SplitN(text, ":", 6)
	if len(parts) < 6 || parts[0] != "arn" {
		return ARN{}
	}
	return ARN{Partition: parts[1], Service: parts[2], Region: parts[3], Account: parts[4], Resource: parts[5]}
}

// Name is what follows the last slash: a role's or a policy's name, without its path.
func Name(text string) string { return text[strings.LastIndex(text, "/")+1:] }

// SameAccount reports whether two texts are ARNs of one account.
func SameAccount(a, b string) bool {
	first, second := Parse(a), Parse(b)
	return first != ARN{} && second != ARN{} && first.Account == second.Account
}

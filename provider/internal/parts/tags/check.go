package tags

import (
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// The limits that EKS, EC2 and IAM share.
const (
	Max      = 50
	maxKey   = 128
	maxValue = 256
)

// Check refuses tags that AWS would.
func Check(sets ...Tags) (problems input.Problems) {
	for _, set := range sets {
		if len(set.V) > Max {
			problems.Refuse(set, "AWS allows %d tags on a resource; remove some", Max)
		}
		for _, key := range input.Keys(set) {
			switch {
			case key == "" || utf8.RuneCountInString(key) > maxKey:
				problems.Refuse(set.At(key), "a tag's key must have 1 to %d characters", maxKey)
			case utf8.RuneCountInString(set.V[key]) > maxValue:
				problems.Refuse(set.At(key), "a tag's value may have %d characters; shorten it", maxValue)
			case strings.HasPrefix(strings.ToLower(key), "aws:"):
				problems.RefuseUnlessRunning(set.At(key), "AWS reserves the prefix aws: for its own tags; "+
					"use another key")
			}
		}
	}
	return problems
}

// CheckRoom refuses tags that fit AWS's limit one set at a time, but not together on one resource,
// beside a number of others that we or EKS add. The most specific set comes last.
func CheckRoom(resource string, added int, layers ...Tags) (problems input.Problems) {
	at := "tags"
	for _, layer := range layers {
		if len(layer.V) > Max {
			return nil
		}
		if layer.Given && layer.Path != "" {
			at = layer.Path
		}
	}
	if count := len(Merge(layers...).V) + added; count > Max {
		problems.RefuseUnlessRunning(input.Path(at), "%s would have %d tags, with the cluster's and those that "+
			"are added for you, and AWS allows %d; remove %d", resource, count, Max, count-Max)
	}
	return problems
}

// iamPattern is narrower than what EC2 takes.
var iamPattern = regexp.MustCompile(`^[\p{L}\p{Z}\p{N}_.:/=+\-@]*$`)

// CheckForRole refuses the tags that IAM would, although other services take them.
func CheckForRole(all Tags) (problems input.Problems) {
	all.Path = cmp.Or(all.Path, "tags")
	seen := map[string]string{}
	for _, key := range input.Keys(all) {
		if other, taken := seen[strings.ToLower(key)]; taken {
			problems.Refuse(all.At(key), "differs from %q, here or in the cluster's tags, only in letter case, "+
				"and IAM refuses both on one role; use one spelling", input.Of(other, all))
		}
		seen[strings.ToLower(key)] = key
		if !iamPattern.MatchString(key + all.V[key]) {
			problems.RefuseUnlessRunning(all.At(key), "goes on a role, where IAM takes only letters, digits, spaces "+
				"and _.:/=+-@ in a tag; remove the other characters")
		}
	}
	return problems
}

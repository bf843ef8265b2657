package judge

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// request is a call that a policy is asked about.
type request struct {
	action string
	// resource tells whether a pattern of the policy matches the call's.
	resource func(pattern string) answer
	// principals has the caller's spellings, for a policy that names principals.
	principals []string
	// context has the values of the condition keys that are known, by their names in lower case.
	context map[string]string
}

// texts is an element of a policy that may be one value or a list.
type texts []string

func (t *texts) UnmarshalJSON(data []byte) error {
	var value any
	err := json.Unmarshal(data, &value)
	var add func(any)
	add = func(value any) {
		switch value := value.(type) {
		case []any:
			for _, item := range value {
				add(item)
			}
		case map[string]any:
			// Principals come by their type.
			for _, item := range value {
				add(item)
			}
		default:
			*t = append(*t, fmt.Sprint(value))
		}
	}
	add(value)
	return err
}

type statement struct {
	Effect                  string
	Action, NotAction       texts
	Resource, NotResource   texts
	Principal, NotPrincipal texts
	Condition               map[string]map[string]texts
}

// evaluate tells whether a document allows a request, and whether it denies it.
// https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_evaluation-logic.html
func evaluate(document string, r request) (allows, denies answer) {
	var many struct{ Statement []statement }
	if json.Unmarshal([]byte(document), &many) != nil {
		var one struct{ Statement statement }
		if json.Unmarshal([]byte(document), &one) != nil {
			return maybe, maybe
		}
		many.Statement = []statement{one.Statement}
	}
	for _, s := range many.Statement {
		if s.Effect == "Deny" {
			denies = max(denies, s.applies(r))
		} else {
			allows = max(allows, s.applies(r))
		}
	}
	return allows, denies
}

func (s statement) applies(r request) answer {
	isAction := func(pattern string) answer {
		return answerOf(wildcard(strings.ToLower(pattern), strings.ToLower(r.action)))
	}
	isPrincipal := func(name string) answer { return answerOf(name == "*" || slices.Contains(r.principals, name)) }
	applies := matches(s.Action, s.NotAction, isAction)
	if applies == no {
		return no
	}
	applies = min(applies, matches(s.Resource, s.NotResource, r.resource),
		matches(s.Principal, s.NotPrincipal, isPrincipal))
	for operator, keys := range s.Condition {
		for key, values := range keys {
			applies = min(applies, holds(operator, r.context[strings.ToLower(key)], values))
		}
	}
	return applies
}

// matches reads an element and its negation. A statement with neither is not limited by it.
func matches(listed, excluded texts, is func(string) answer) answer {
	anyOf := func(patterns texts) (best answer) {
		for _, pattern := range patterns {
			best = max(best, is(pattern))
		}
		return best
	}
	if listed != nil {
		return anyOf(listed)
	}
	return anyOf(excluded).not()
}

var comparison = regexp.MustCompile(`^(?:For\w+:)?(?:(?:String|Arn)(Not)?(?:Equals|Like)|Bool)(?:IfExists)?$`)

// holds reads a condition on a key whose value is known, and leaves any other open.
func holds(operator, actual string, values texts) answer {
	parts := comparison.FindStringSubmatch(operator)
	hasVariable := func(value string) bool { return strings.Contains(value, "${") }
	if actual == "" || parts == nil || slices.ContainsFunc(values, hasVariable) {
		return maybe
	}
	isAny := slices.ContainsFunc(values, func(pattern string) bool { return wildcard(pattern, actual) })
	return answerOf(isAny != (parts[1] == "Not"))
}

// wildcard matches IAM's * and ?, which unlike a file pattern's also stand for a slash.
func wildcard(pattern, text string) bool {
	if !strings.ContainsAny(pattern, "*?") {
		return pattern == text
	}
	expression := strings.NewReplacer(`\*`, ".*", `\?`, ".").Replace(regexp.QuoteMeta(pattern))
	matched, _ := regexp.MatchString("^"+expression+"$", text)
	return matched
}

func anyResource(string) answer { return yes }

// onlyAll is for an action that takes no resource, which only "*" matches.
func onlyAll(pattern string) answer { return answerOf(strings.Trim(pattern, "*") == "") }

// within is for an action on some resources of a type, which a pattern for a part of them may or may not cover.
func within(sample string, mayMatch func(pattern string) bool) func(string) answer {
	return func(pattern string) answer {
		if wildcard(pattern, sample) {
			return yes
		}
		return min(maybe, answerOf(mayMatch(pattern) || strings.Contains(pattern, "${")))
	}
}

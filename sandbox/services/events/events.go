// Package events has EventBridge's rules and the SQS queues that they deliver to.
package events

import (
	"encoding/json"
	"regexp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var Queue = store.Behaviour{
	AutoName: "name",
	Patterns: map[string]*regexp.Regexp{
		"name": props.Matching(`[\w-]{1,80}`), "namePrefix": props.Matching(`[\w-]{1,54}`),
	},
	Defaults:  props.Object{"messageRetentionSeconds": 345600},
	Computed:  []string{"sqsManagedSseEnabled"},
	Conflicts: [][2]string{{"kmsMasterKeyId", "sqsManagedSseEnabled"}},
	ID: func(c *store.Change) string {
		return "https://sqs." + c.Provider.Region + "." + c.DNSSuffix + "/" + c.Account + "/" + c.Next.Str("name")
	},
	Taken: "QueueAlreadyExists",
	Save: func(c *store.Change) error {
		c.Next.Fill(props.Object{"url": c.Record.ID, "arn": c.RegionalARN("sqs", c.Next.Str("name"))})
		if c.Next.Has("kmsMasterKeyId") {
			c.Next.Set("sqsManagedSseEnabled", false) // A queue has one kind of encryption.
		}
		return nil
	},
	Remove: func(s *store.Store, r *store.Record) error {
		delete(s.Live[kinds.QueuePolicy], r.ID)
		return nil
	},
}

var QueuePolicy = store.Behaviour{
	ID: store.IDFrom("", "queueUrl"),
	Save: func(c *store.Change) error {
		if c.Get(kinds.Queue, c.Record.ID) == nil {
			return store.Refuse("AWS.SimpleQueueService.NonExistentQueue", "The specified queue does not exist")
		}
		return policies.CheckPolicyDocument(c.Next.Get("policy"))
	},
}

var EventRule = store.Behaviour{
	AutoName: "name",
	Patterns: map[string]*regexp.Regexp{
		"name": props.Matching(`[\w.-]{1,64}`), "namePrefix": props.Matching(`[\w.-]{1,38}`),
	},
	Defaults: props.Object{"eventBusName": "default"},
	ID:       store.IDFrom("", "name"),
	Save: func(c *store.Change) error {
		if !c.Next.Has("scheduleExpression") && patternOf(c.Next) == nil {
			return store.Refuse("InvalidEventPatternException", "Event pattern is not valid")
		}
		c.Next.Fill(props.Object{"arn": c.RegionalARN("events", "rule/"+c.Record.ID)})
		return nil
	},
	Remove: func(s *store.Store, r *store.Record) error {
		if s.First(kinds.EventTarget, "rule", r.ID) != nil {
			return store.Refuse("ValidationException", "Rule can't be deleted since it has targets")
		}
		return nil
	},
}

var EventTarget = store.Behaviour{
	AutoName: "targetId",
	Patterns: map[string]*regexp.Regexp{"arn": store.AnyARN, "targetId": props.Matching(`[\w.-]{1,64}`)},
	Defaults: props.Object{"eventBusName": "default"},
	ID:       store.IDFrom("-", "rule", "targetId"),
	Save: func(c *store.Change) error {
		if c.Get(kinds.EventRule, c.Next.Str("rule")) == nil {
			return store.Refuse("ResourceNotFoundException", "Rule %s does not exist on EventBus default",
				c.Next.Str("rule"))
		}
		return nil
	},
}

func patternOf(rule props.Object) (pattern props.Object) {
	_ = json.Unmarshal([]byte(rule.Str("eventPattern")), &pattern) // What cannot be read is no pattern.
	return pattern
}

// matchesPattern knows only lists of exact values.
func matchesPattern(pattern, event props.Object) bool {
	for key, wanted := range pattern {
		if values, isList := wanted.([]any); isList && !slices.Contains(values, event[key]) {
			return false
		} else if !isList && !matchesPattern(props.AsObject(wanted), props.AsObject(event[key])) {
			return false
		}
	}
	return true
}

// Deliveries names the queues that EventBridge would put an event in, by their names in the program.
// It takes the lock itself.
func Deliveries(s *store.Store, event props.Object) (queues []string) {
	defer s.Lock()()
	for _, target := range s.All(kinds.EventTarget) {
		rule, to := s.Get(kinds.EventRule, target.State.Str("rule")), s.First(kinds.Queue, "arn", target.State["arn"])
		if to != nil && matchesPattern(patternOf(rule.State), event.Clone()) && maySend(s, rule, to) {
			queues = append(queues, to.Name())
		}
	}
	return queues
}

func maySend(s *store.Store, rule, to *store.Record) bool {
	policy := s.Get(kinds.QueuePolicy, to.ID)
	return policy != nil &&
		slices.ContainsFunc(policies.Statements(policy.State.Get("policy")), func(statement props.Object) bool {
			senders := statement.Obj("Condition.ArnEquals")
			return policies.AllowsOn(statement, "sqs:SendMessage", to.State.Str("arn")) &&
				slices.Contains(policies.OneOrMany(statement, "Principal.Service"), "events.amazonaws.com") &&
				(senders == nil || slices.Contains(policies.OneOrMany(senders, "aws:SourceArn"), rule.State.Str("arn")))
		})
}

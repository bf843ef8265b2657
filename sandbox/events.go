package sandbox

import (
	"encoding/json"
	"regexp"
	"slices"
)

var queue = behaviour{
	autoName: "name",
	patterns: map[string]*regexp.Regexp{"name": matching(`[\w-]{1,80}`), "namePrefix": matching(`[\w-]{1,54}`)},
	defaults: Object{"messageRetentionSeconds": 345600},
	id: func(c *change) string {
		return "https://sqs." + c.provider.Region + "." + c.dnsSuffix + "/" + c.account + "/" + c.next.Str("name")
	},
	taken: "QueueAlreadyExists",
	save: func(c *change) error {
		c.next.fill(Object{"url": c.record.ID, "arn": c.regionalARN("sqs", c.next.Str("name"))})
		return nil
	},
	remove: func(s *Sandbox, r *record) error {
		delete(s.live[QueuePolicy], r.ID)
		return nil
	},
}

var queuePolicy = behaviour{
	id: idFrom("", "queueUrl"),
	save: func(c *change) error {
		if c.get(Queue, c.record.ID) == nil {
			return refuse("AWS.SimpleQueueService.NonExistentQueue", "The specified queue does not exist")
		}
		return checkPolicyDocument(c.next.Get("policy"))
	},
}

var eventRule = behaviour{
	autoName: "name",
	patterns: map[string]*regexp.Regexp{"name": matching(`[\w.-]{1,64}`), "namePrefix": matching(`[\w.-]{1,38}`)},
	defaults: Object{"eventBusName": "default"},
	id:       idFrom("", "name"),
	save: func(c *change) error {
		if !c.next.Has("scheduleExpression") && patternOf(c.next) == nil {
			return refuse("InvalidEventPatternException", "Event pattern is not valid")
		}
		c.next.fill(Object{"arn": c.regionalARN("events", "rule/"+c.record.ID)})
		return nil
	},
	remove: func(s *Sandbox, r *record) error {
		if s.first(EventTarget, "rule", r.ID) != nil {
			return refuse("ValidationException", "Rule can't be deleted since it has targets")
		}
		return nil
	},
}

var eventTarget = behaviour{
	autoName: "targetId",
	patterns: map[string]*regexp.Regexp{"arn": anyARN, "targetId": matching(`[\w.-]{1,64}`)},
	defaults: Object{"eventBusName": "default"},
	id:       idFrom("-", "rule", "targetId"),
	save: func(c *change) error {
		if c.get(EventRule, c.next.Str("rule")) == nil {
			return refuse("ResourceNotFoundException", "Rule %s does not exist on EventBus default", c.next.Str("rule"))
		}
		return nil
	},
}

func patternOf(rule Object) (pattern Object) {
	_ = json.Unmarshal([]byte(rule.Str("eventPattern")), &pattern) // What cannot be read is no pattern.
	return pattern
}

// matchesPattern knows only lists of exact values.
func matchesPattern(pattern, event Object) bool {
	for key, wanted := range pattern {
		if values, isList := wanted.([]any); isList && !slices.Contains(values, event[key]) {
			return false
		} else if !isList && !matchesPattern(asObject(wanted), asObject(event[key])) {
			return false
		}
	}
	return true
}

// Deliveries names the queues that EventBridge would put an event in, by their names in the program.
func (s *Sandbox) Deliveries(event Object) (queues []string) {
	defer s.lock()()
	for _, target := range s.all(EventTarget) {
		rule, to := s.get(EventRule, target.State.Str("rule")), s.first(Queue, "arn", target.State["arn"])
		if to != nil && matchesPattern(patternOf(rule.State), event.clone()) && s.maySend(rule, to) {
			queues = append(queues, to.Name())
		}
	}
	return queues
}

func (s *Sandbox) maySend(rule, to *record) bool {
	policy := s.get(QueuePolicy, to.ID)
	return policy != nil && slices.ContainsFunc(statements(policy.State.Get("policy")), func(statement Object) bool {
		senders := statement.Obj("Condition.ArnEquals")
		return allowsOn(statement, "sqs:SendMessage", to.State.Str("arn")) &&
			slices.Contains(oneOrMany(statement, "Principal.Service"), "events.amazonaws.com") &&
			(senders == nil || slices.Contains(oneOrMany(senders, "aws:SourceArn"), rule.State.Str("arn")))
	})
}

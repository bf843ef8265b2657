// Package interruption makes the queue through which a controller learns that EC2 is about to end an instance.
package interruption

import (
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/cloudwatch"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/sqs"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/policy"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// Events are those of one service that a controller wants to hear of.
type Events struct {
	// service follows "aws." in the events' source.
	service string
	types   []any
	// detail narrows them down, unless it is nil.
	detail map[string]any
}

const rebalance = "EC2 Instance Rebalance Recommendation"

// The events that mean that an instance is about to go.
var (
	Instances = Events{service: "ec2", types: []any{
		"EC2 Spot Instance Interruption Warning",
		rebalance,
		"EC2 Instance State-change Notification",
	}}
	Maintenance = Events{"health", []any{"AWS Health Event"}, map[string]any{
		"service": []any{"EC2"}, "eventTypeCategory": []any{"scheduledChange"},
	}}
	LifecycleHooks = Events{service: "autoscaling", types: []any{"EC2 Instance-terminate Lifecycle Action"}}
)

// WithoutRebalance leaves out the recommendation that comes ahead of a spot instance's interruption.
func (e Events) WithoutRebalance() Events {
	e.types = slices.DeleteFunc(slices.Clone(e.types), func(eventType any) bool { return eventType == rebalance })
	return e
}

// With adds a type of event.
func (e Events) With(eventType string) Events {
	e.types = append([]any{eventType}, e.types...)
	return e
}

func (e Events) pattern() string {
	pattern := map[string]any{"source": []any{"aws." + e.service}, "detail-type": e.types}
	if e.detail != nil {
		pattern["detail"] = e.detail
	}
	return output.JSON(pattern)
}

// Queue receives the events. Whatever uses its name or URL waits until the rules deliver to it.
type Queue struct {
	Name, URL, ARN input.Value[string]
	// KeyARN is absent unless a KMS key encrypts it.
	KeyARN input.Value[string]
}

// Options are the inputs of a component that has a queue.
type Options struct {
	// The ARN of the KMS key that encrypts the queue. Its policy must let EventBridge use it, or no event arrives.
	// Default: SQS's own encryption.
	KeyARN input.Value[string] `pulumi:"queueKmsKeyArn" change:"in place" section:"Queue"`
}

// Check refuses an alias, since the reader's policy must name the key itself.
func (o Options) Check() input.Problems { return arn.Check(o.KeyARN, "kms", "key/") }

// retentionSeconds drops old warnings: by then their instance has gone.
const retentionSeconds = 300

// Declare creates the queue, and a rule for each service.
// Their names in AWS begin with the reader's, since they take fewer characters than a component's name may have.
func Declare(s *component.Scope, reader string, all []Events, o Options, allTags tags.Tags) Queue {
	queue := component.New(s, sqs.NewQueue, s.Name+"-queue", &sqs.QueueArgs{
		NamePrefix:              pulumi.String(reader + "-"),
		MessageRetentionSeconds: pulumi.Int(retentionSeconds),
		SqsManagedSseEnabled:    output.Bool(input.Of(true).If(o.KeyARN.Absent())),
		KmsMasterKeyId:          output.String(o.KeyARN),
		Tags:                    output.StringMap(allTags),
	})
	rules := component.Each(s, all, func(events Events) component.Child {
		return component.New(s, cloudwatch.NewEventRule, s.Name+"-"+events.service, &cloudwatch.EventRuleArgs{
			NamePrefix:   pulumi.String(reader + "-" + events.service + "-"),
			EventPattern: pulumi.String(events.pattern()),
			Tags:         output.StringMap(allTags),
		})
	})
	var senders []input.Value[string]
	for _, rule := range rules {
		senders = append(senders, rule.Output("arn"))
	}
	queueARN := queue.Output("arn")
	opened := component.New(s, sqs.NewQueuePolicy, s.Name+"-queue", &sqs.QueuePolicyArgs{
		QueueUrl: output.String(queue.ID()),
		Policy:   output.String(planPolicy(queueARN, input.List(senders...))),
	}).URN()

	var targets []urn.URN
	for i, events := range all {
		target := component.New(s, cloudwatch.NewEventTarget, s.Name+"-"+events.service, &cloudwatch.EventTargetArgs{
			Rule:     output.String(rules[i].ID()),
			TargetId: pulumi.String("queue"),
			Arn:      output.String(queueARN),
		}, output.DependsOn(opened))
		targets = append(targets, target.URN())
	}
	return Queue{queue.Output("name").After(targets...), queue.ID().After(targets...), queueARN, o.KeyARN}
}

// planPolicy lets only our rules send, since a forged message would drain a node.
func planPolicy(queue input.Value[string], rules input.Value[[]string]) input.Value[string] {
	return input.Derive(func() string {
		return policy.Document(
			policy.Allow("sqs", "SendMessage").By("Service", "events.amazonaws.com").On(queue.V).
				If("ArnEquals", "aws:SourceArn", rules.V...),
			policy.Deny("sqs", "*").By("AWS", "*").On(queue.V).If("Bool", "aws:SecureTransport", "false"),
		)
	}, queue, rules)
}

// MayRead has the statements that its reader needs.
func (q Queue) MayRead() []policy.Statement {
	statements := []policy.Statement{policy.Allow("sqs", "DeleteMessage GetQueueUrl ReceiveMessage").On(q.ARN.V)}
	if !q.KeyARN.Absent() {
		statements = append(statements, policy.Allow("kms", "Decrypt").On(q.KeyARN.V))
	}
	return statements
}

// Package logs has CloudWatch's log groups.
package logs

import (
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var Group = store.Behaviour{
	AutoName: "name",
	Patterns: map[string]*regexp.Regexp{
		"name": props.Matching(`[\w./#-]{1,512}`),
		"retentionInDays": props.Matching(
			`0|1|3|5|7|14|30|60|90|120|150|180|365|400|545|731|1096|1827|2192|2557|2922|3288|3653`),
	},
	ID:    store.IDFrom("", "name"),
	Taken: "ResourceAlreadyExistsException",
	Save: func(c *store.Change) error {
		c.Next.Fill(LogGroupState(c, c.Record.ID))
		return nil
	},
}

func LogGroupState(c *store.Change, name string) props.Object {
	return props.Object{"name": name, "arn": c.RegionalARN("logs", "log-group:"+name), "logGroupClass": "STANDARD"}
}

func GetLogGroups(q store.Query) (props.Object, error) {
	var names, arns []string
	for _, r := range q.All(kinds.LogGroup) {
		if strings.HasPrefix(r.ID, q.Args.Str("logGroupNamePrefix")) {
			names, arns = append(names, r.ID), append(arns, r.State.Str("arn"))
		}
	}
	return props.Object{"logGroupNames": names, "arns": arns}, nil
}

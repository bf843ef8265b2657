// Package kms has KMS's keys, and what lets others use them.
package kms

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var Key = store.Behaviour{
	Patterns: map[string]*regexp.Regexp{"deletionWindowInDays": props.Matching(`[7-9]|[12]\d|30`)},
	Defaults: props.Object{
		"customerMasterKeySpec": "SYMMETRIC_DEFAULT", "keyUsage": "ENCRYPT_DECRYPT", "isEnabled": true,
	},
	ID: func(c *store.Change) string {
		return c.Fresh(8) + "-" + c.Fresh(4) + "-" + c.Fresh(4) + "-" + c.Fresh(4) + "-" + c.Fresh(12)
	},
	Save: func(c *store.Change) error {
		c.Next.Fill(props.Object{"keyId": c.Record.ID, "arn": c.RegionalARN("kms", "key/"+c.Record.ID)})
		if c.Next.Has("policy") {
			return policies.CheckPolicyDocument(c.Next["policy"])
		}
		return nil
	},
	Remove: func(s *store.Store, r *store.Record) error {
		s.KeyStates[r.State.Str("arn")] = "PendingDeletion"
		return nil
	},
}

var KeyPolicy = store.Behaviour{
	Defaults: props.Object{"bypassPolicyLockoutSafetyCheck": false},
	ID:       store.IDFrom("", "keyId"),
	Save:     func(c *store.Change) error { return policies.CheckPolicyDocument(c.Next["policy"]) },
}

var Alias = store.Behaviour{
	ID: func(c *store.Change) string {
		return cmp.Or(c.Next.Str("name"), cmp.Or(c.Next.Str("namePrefix"), "alias/")+c.Fresh(26))
	},
	Taken: "AlreadyExistsException",
	Save: func(c *store.Change) error {
		c.Next.Assign(props.Object{
			"name": c.Record.ID, "arn": c.RegionalARN("kms", c.Record.ID),
			"targetKeyArn": machines.FindKey(c.Store, c.Next.Str("targetKeyId")).ARN,
		})
		return nil
	},
}

var Grant = store.Behaviour{
	Defaults: props.Object{"retireOnDelete": false},
	Sets:     []string{"operations"},
	ID:       func(c *store.Change) string { return c.Next.Str("keyId") + ":" + c.Fresh(64) },
	Save: func(c *store.Change) error {
		id := c.Record.ID[strings.LastIndex(c.Record.ID, ":")+1:]
		c.Next.Fill(props.Object{"grantId": id, "grantToken": props.Digest(64, id)})
		return nil
	},
}

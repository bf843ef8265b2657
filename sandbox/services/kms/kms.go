// Package kms has KMS's keys.
package kms

import (
	"regexp"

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
}

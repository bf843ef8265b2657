package ec2

import (
	"regexp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var KeyPair = store.Behaviour{
	AutoName: "keyName",
	ID:       store.IDFrom("", "keyName"),
	Taken:    "InvalidKeyPair.Duplicate",
	Save: func(c *store.Change) error {
		c.Next.Fill(props.Object{
			"keyPairId": "key-" + c.Fresh(17), "fingerprint": props.Digest(32, c.Next["publicKey"]),
			"arn": c.RegionalARN("ec2", "key-pair/"+c.Record.ID),
		})
		return nil
	},
}

var PlacementGroup = store.Behaviour{
	AutoName: "name",
	Patterns: map[string]*regexp.Regexp{"strategy": props.Matching(`cluster|partition|spread`)},
	ID:       store.IDFrom("", "name"),
	Taken:    "InvalidPlacementGroup.Duplicate",
	Save: func(c *store.Change) error {
		c.Next.Fill(props.Object{
			"placementGroupId": "pg-" + c.Fresh(17),
			"arn":              c.RegionalARN("ec2", "placement-group/"+c.Record.ID),
		})
		return nil
	},
	Remove: func(s *store.Store, r *store.Record) error {
		usesIt := func(g nodes.Pool) bool { return g.Template.Str("placement.groupName") == r.ID }
		if slices.ContainsFunc(nodes.Groups(s), usesIt) {
			return store.Refuse("InvalidPlacementGroup.InUse", "The placement group %s is in use", r.ID)
		}
		return nil
	},
}

package ec2

import (
	"cmp"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var Tag = store.Behaviour{
	ID: store.IDFrom(",", "resourceId", "key"),
	Save: func(c *store.Change) error {
		id := c.Next.Str("resourceId")
		_, isVPC := network.VPC(c.Store, id)
		_, notSubnet := network.SubnetsOfOneVPC(c.Store, []string{id})
		if !setEC2Tag(c.Store, c.Next, c.Next["value"]) && !isVPC && notSubnet != nil {
			return store.Refuse("InvalidID", "The ID '%s' is not valid", id)
		}
		return nil
	},
	Remove: func(s *store.Store, r *store.Record) error {
		setEC2Tag(s, r.State, nil)
		return nil
	},
}

// setEC2Tag shows a separately managed tag on its resource, and tells whether that exists.
func setEC2Tag(s *store.Store, tag props.Object, value any) bool {
	target := cmp.Or(s.Get(kinds.SecurityGroup, tag.Str("resourceId")),
		s.Get(kinds.LaunchTemplate, tag.Str("resourceId")))
	if target != nil {
		target.State.SetAt([]string{"tags", tag.Str("key")}, value)
		target.State.Set("tagsAll", target.State["tags"])
	}
	return target != nil
}

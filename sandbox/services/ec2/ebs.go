package ec2

import (
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var DefaultEBSKey = store.Behaviour{
	ID:   store.IDFrom("", "keyArn"),
	Save: func(*store.Change) error { return nil },
}

var EBSEncryption = store.Behaviour{
	Defaults: props.Object{"enabled": true},
	ID:       store.FreshID("terraform"),
	Save:     func(*store.Change) error { return nil },
}

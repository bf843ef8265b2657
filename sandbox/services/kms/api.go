package kms

import (
	"path"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func DescribeKey(q store.Query) (props.Object, error) {
	name := q.Args.Str("KeyId")
	key, manager := machines.FindKey(q.Store, name), "CUSTOMER"
	if strings.Contains(name, "alias/aws/") {
		manager = "AWS"
	}
	return props.Object{"KeyMetadata": props.Object{
		"KeyId": path.Base(key.ARN), "Arn": key.ARN, "KeyState": key.State, "Enabled": key.State == "Enabled",
		"KeySpec": key.Spec(), "KeyManager": manager,
	}}, nil
}

// keyByID is for the calls that take no alias.
func keyByID(q store.Query) (machines.Key, error) {
	name := q.Args.Str("KeyId")
	if strings.Contains(name, "alias/") {
		return machines.Key{}, store.Refuse("InvalidArnException", "Key Aliases are not supported for this operation")
	}
	return machines.FindKey(q.Store, name), nil
}

func GetKeyPolicy(q store.Query) (props.Object, error) {
	key, err := keyByID(q)
	return props.Object{"PolicyName": "default", "Policy": key.Policy(q.Store)}, err
}

func ListGrants(q store.Query) (props.Object, error) {
	key, err := keyByID(q)
	grants := props.Each(key.Grants(q.Store), func(grant props.Object) props.Object {
		return props.Object{
			"KeyId": key.ARN, "GrantId": grant["grantId"], "GranteePrincipal": grant["granteePrincipal"],
			"Operations": grant["operations"],
		}
	})
	return props.Object{"Grants": grants, "Truncated": false}, err
}

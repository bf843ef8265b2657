// Package sts says who a caller is, and where.
package sts

import (
	"cmp"
	"path"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Key is both halves of the access key that tests and rehearsals use. Like any key that the sandbox did not issue,
// it is the deployer's.
const Key = "sandbox"

func PrincipalOf(s *store.Store, accessKey string) string {
	return cmp.Or(s.Sessions[accessKey], s.DeployerARN())
}

const sessionUserID = "AROASANDBOX:session"

// sessionOf gives every session one name, so that a provider and a client with its settings are the same caller.
func sessionOf(s *store.Store, role string) string {
	return s.ARN("sts", "", "assumed-role/"+path.Base(role)+"/session")
}

func CallerIdentity(q store.Query) (props.Object, error) {
	return props.Object{
		"Account": q.Account, "Arn": sessionOf(q.Store, q.Provider.Principal), "UserId": sessionUserID,
	}, nil
}

// AssumeRole lets anyone assume any role, as the sandbox's provider does. The new key begins with the caller's, by
// which a router can tell whose sandbox issued it.
func AssumeRole(q store.Query) (props.Object, error) {
	role := q.Args.Str("RoleArn")
	if !access.PrincipalARN.MatchString(role) || !q.Args.Has("RoleSessionName") {
		return nil, store.Refuse("ValidationError", "The request needs a role's ARN and a session name")
	}
	key := cmp.Or(q.Provider.Config.Str("accessKey"), Key) + "-" + props.Digest(16, role)
	q.Sessions[key] = role
	return props.Object{
		"AssumedRoleUser": props.Object{"Arn": sessionOf(q.Store, role), "AssumedRoleId": sessionUserID},
		"Credentials": props.Object{
			"AccessKeyId": key, "SecretAccessKey": Key, "SessionToken": props.Digest(64, key),
			"Expiration": time.Now().Add(time.Hour).UTC().Format(time.RFC3339),
		},
	}, nil
}

func AssumeRoleWithWebIdentity(q store.Query) (props.Object, error) {
	if !q.Args.Has("WebIdentityToken") {
		return nil, store.Refuse("InvalidIdentityToken", "The request has no web identity token")
	}
	return AssumeRole(q)
}

package sandbox

import (
	"cmp"
	"path"
	"time"
)

// Key is both halves of the access key that tests and rehearsals use. Like any key that the sandbox did not issue,
// it is the deployer's.
const Key = "sandbox"

func (s *Sandbox) principalOf(accessKey string) string {
	return cmp.Or(s.sessions[accessKey], s.DeployerARN())
}

const sessionUserID = "AROASANDBOX:session"

// sessionOf gives every session one name, so that a provider and a client with its settings are the same caller.
func (s *Sandbox) sessionOf(role string) string {
	return s.arn("sts", "", "assumed-role/"+path.Base(role)+"/session")
}

func callerIdentity(q query) (Object, error) {
	return Object{"Account": q.account, "Arn": q.sessionOf(q.provider.Principal), "UserId": sessionUserID}, nil
}

// assumeRole lets anyone assume any role, as the sandbox's provider does. The new key begins with the caller's, by
// which a router can tell whose sandbox issued it.
func assumeRole(q query) (Object, error) {
	role := q.args.Str("RoleArn")
	if !principalARN.MatchString(role) || !q.args.Has("RoleSessionName") {
		return nil, refuse("ValidationError", "The request needs a role's ARN and a session name")
	}
	key := cmp.Or(q.provider.Config.Str("accessKey"), Key) + "-" + digest(16, role)
	q.sessions[key] = role
	return Object{
		"AssumedRoleUser": Object{"Arn": q.sessionOf(role), "AssumedRoleId": sessionUserID},
		"Credentials": Object{
			"AccessKeyId": key, "SecretAccessKey": Key, "SessionToken": digest(64, key),
			"Expiration": time.Now().Add(time.Hour).UTC().Format(time.RFC3339),
		},
	}, nil
}

func assumeRoleWithWebIdentity(q query) (Object, error) {
	if !q.args.Has("WebIdentityToken") {
		return nil, refuse("InvalidIdentityToken", "The request has no web identity token")
	}
	return assumeRole(q)
}

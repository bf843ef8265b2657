package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"strings"
)

func getPolicy(q query) (Object, error) {
	arn := q.args.Str("arn")
	if !q.policyExists(arn) {
		return nil, fmt.Errorf("reading IAM Policy (%s): %w", arn, errNotFound)
	}
	return Object{"id": arn, "name": path.Base(arn)}, nil
}

func getSecurityGroup(q query) (Object, error) {
	group := q.get(SecurityGroup, q.args.Str("id"))
	if group == nil {
		return nil, errors.New("no matching EC2 Security Group found")
	}
	return group.State.clone(), nil
}

func getOpenIDConnectProvider(q query) (Object, error) {
	url := strings.TrimPrefix(q.args.Str("url"), "https://")
	found := cmp.Or(q.get(OpenIDConnectProvider, q.args.Str("arn")), q.first(OpenIDConnectProvider, "url", url))
	if found == nil {
		return nil, errors.New("no matching IAM OIDC Provider found")
	}
	return found.State.clone(), nil
}

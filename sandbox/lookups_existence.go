package sandbox

import (
	"errors"
	"fmt"
	"path"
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

package iam

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var sessionARN = props.Matching(`arn:[\w-]+:sts::\d{12}:assumed-role/([^/]+)/(.+)`)

func GetSessionContext(q store.Query) (props.Object, error) {
	arn := q.Args.Str("arn")
	session := sessionARN.FindStringSubmatch(arn)
	if session == nil {
		return props.Object{"id": arn, "issuerArn": arn}, nil
	}
	role := q.Get(kinds.Role, session[1])
	if role == nil {
		return nil, fmt.Errorf("unable to get role (%s): %w", session[1], store.ErrNotFound)
	}
	return props.Object{
		"id":          arn,
		"issuerArn":   role.State["arn"],
		"issuerId":    role.State["uniqueId"],
		"issuerName":  role.ID,
		"sessionName": session[2],
	}, nil
}

func GetRole(q store.Query) (props.Object, error) {
	return q.Read("IAM Role", kinds.Role, q.Args.Str("name"))
}

func GetRoles(q store.Query) (props.Object, error) {
	named, err := regexp.Compile(q.Args.Str("nameRegex"))
	var names, arns []string
	for _, r := range q.All(kinds.Role) {
		if err == nil && named.MatchString(r.ID) && strings.HasPrefix(r.State.Str("path"), q.Args.Str("pathPrefix")) {
			names, arns = append(names, r.ID), append(arns, r.State.Str("arn"))
		}
	}
	return props.Object{"names": names, "arns": arns}, err
}

func GetInstanceProfile(q store.Query) (props.Object, error) {
	profile, err := q.Read("IAM Instance Profile", kinds.InstanceProfile, q.Args.Str("name"))
	if role := q.Get(kinds.Role, profile.Str("role")); role != nil {
		profile.Assign(props.Object{
			"roleArn": role.State["arn"], "roleId": role.State["uniqueId"], "roleName": role.ID,
		})
	}
	return profile, err
}

func GetPolicy(q store.Query) (props.Object, error) {
	arn := q.Args.Str("arn")
	if !policies.PolicyExists(q.Store, arn) {
		return nil, fmt.Errorf("reading IAM Policy (%s): %w", arn, store.ErrNotFound)
	}
	return props.Object{"id": arn, "name": path.Base(arn)}, nil
}

func GetOpenIDConnectProvider(q store.Query) (props.Object, error) {
	url := strings.TrimPrefix(q.Args.Str("url"), "https://")
	found := cmp.Or(q.Get(kinds.OpenIDConnectProvider, q.Args.Str("arn")),
		q.First(kinds.OpenIDConnectProvider, "url", url))
	if found == nil {
		return nil, errors.New("no matching IAM OIDC Provider found")
	}
	return found.State.Clone(), nil
}

package sandbox

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/assume"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/iam"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func TestAnImageIsGuessedFromWhatStandsBesideIt(t *testing.T) {
	for text, name := range map[string]string{
		`amiId: ami-1, instanceClass: db.t4g.micro`:                           "al2023-x86_64-standard-1.35",
		`ami_id="ami-1", instance_type="m7g.large", version="1.33"`:           "al2023-arm64-standard-1.33",
		`amiId: image, operatingSystem: eks.OperatingSystem.Bottlerocket`:     "bottlerocket-aws-k8s-1.35-x86_64",
		`amiId: ami-1, operatingSystem: "${system}", instanceType: c7g.metal`: "assumed-arm64",
	} {
		r := &store.Rehearsing{Rehearsal: Rehearsal{Text: text}}
		assert.Contains(t, assume.GuessImageName(r, "ami-1"), name, text)
	}
}

func TestWhatADeploymentHasDeletedIsNotAssumed(t *testing.T) {
	s, err := Start(Options{Rehearsal: &Rehearsal{Text: "arn:aws:iam::111122223333:role/team/nodes"}})
	require.NoError(t, err)
	defer s.Close()
	ask := func() (Object, error) {
		return assume.Answer(store.Query{Store: s.store, Args: Object{"name": "nodes"}}, "getRole")
	}

	assumed, err := ask()
	require.NoError(t, err)
	assert.Equal(t, "arn:aws:iam::111122223333:role/team/nodes", assumed["arn"])
	assert.Len(t, s.Assumptions(), 1)

	_, err = s.Add(Role, Object{"name": "nodes", "assumeRolePolicy": policies.AllowAll})
	require.NoError(t, err)
	assert.Empty(t, s.Assumptions())

	require.NoError(t, s.Remove(Role, "nodes"))
	_, err = ask()
	assert.ErrorIs(t, err, store.ErrNotFound)
}

func TestARoleOfArgoCDIsNotAssumedInIAM(t *testing.T) {
	s, err := Start(Options{Rehearsal: &Rehearsal{}})
	require.NoError(t, err)
	defer s.Close()
	assume.Named(s.store, Object{"rbacRoleMappings": []Object{{"role": "ADMIN"}}, "role": "nodes"}.Clone())
	require.Len(t, s.Assumptions(), 1)
	assert.Contains(t, s.Assumptions()[0], "nodes")
}

func TestAPolicyDocumentMergesItsParts(t *testing.T) {
	written, err := iam.GetPolicyDocument(store.Query{Args: Object{
		"sourcePolicyDocuments":   []string{`{"Statement": {"Sid": "A", "Effect": "Allow", "Action": "s3:*"}}`},
		"overridePolicyDocuments": []string{`{"Statement": [{"Sid": "A", "Effect": "Deny", "Action": "s3:*"}]}`},
		"statements": []Object{{
			"actions": []string{"a", "b"}, "notResources": []string{"home/&{aws:username}"},
			"principals": []Object{{"type": "Service", "identifiers": []string{"ec2.amazonaws.com"}}},
			"conditions": []Object{{"test": "StringEquals", "variable": "example.com:sub", "values": []string{"web"}}},
		}},
	}.Clone()})
	require.NoError(t, err)
	assert.JSONEq(t, `{"Version": "2012-10-17", "Statement": [
		{"Sid": "A", "Effect": "Deny", "Action": "s3:*"},
		{"Effect": "Allow", "Action": ["a", "b"], "NotResource": "home/${aws:username}",
			"Principal": {"Service": "ec2.amazonaws.com"},
			"Condition": {"StringEquals": {"example.com:sub": "web"}}}]}`,
		written.Str("json"))
}

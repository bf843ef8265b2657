package policy

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAConditionLeavesTheStatementThatItCameFrom(t *testing.T) {
	base := Allow("ec2", "RunInstances\n\tCreateFleet").If("StringEquals", "a", "1")
	narrower := base.If("StringEquals", "b", "2").On("arn")
	assert.JSONEq(t, `{"Version": "2012-10-17", "Statement": [
		{"Effect": "Allow", "Action": ["ec2:RunInstances", "ec2:CreateFleet"], "Resource": ["*"],
			"Condition": {"StringEquals": {"a": ["1"]}}},
		{"Effect": "Allow", "Action": ["ec2:RunInstances", "ec2:CreateFleet"], "Resource": ["arn"],
			"Condition": {"StringEquals": {"a": ["1"], "b": ["2"]}}}]}`, Document(base, narrower))
}

func TestATrustPolicyHasNoResource(t *testing.T) {
	assert.JSONEq(t, `{"Version": "2012-10-17", "Statement": [
		{"Effect": "Allow", "Action": ["sts:AssumeRole"], "Principal": {"Service": "ssm.amazonaws.com"}}]}`,
		Document(Trust("Service", "ssm.amazonaws.com", "AssumeRole")))
}

package store

import (
	"slices"
	"strings"
)

// Account is the AWS account of a sandbox that names no other.
// Principals and policies in it must exist before they are used.
const Account = "210987654321"

type partition struct{ regionPrefix, name, dnsSuffix, ec2Principal string }

var partitions = []partition{
	{"cn-", "aws-cn", "amazonaws.com.cn", "ec2.amazonaws.com.cn"},
	{"us-gov-", "aws-us-gov", "amazonaws.com", "ec2.amazonaws.com"},
	{"us-iso-", "aws-iso", "c2s.ic.gov", "ec2.c2s.ic.gov"},
	{"us-isob-", "aws-iso-b", "sc2s.sgov.gov", "ec2.sc2s.sgov.gov"},
	{"eu-isoe-", "aws-iso-e", "cloud.adc-e.uk", "ec2.amazonaws.com"},
	{"us-isof-", "aws-iso-f", "csp.hci.ic.gov", "ec2.amazonaws.com"},
	{"", "aws", "amazonaws.com", "ec2.amazonaws.com"},
}

// IAMARN returns the ARN of something in the account's IAM, such as "role/admin".
func (s *Store) IAMARN(resource string) string { return s.ARN("iam", "", resource) }

// DeployerARN is the role that providers act as, unless they assume another.
func (s *Store) DeployerARN() string { return s.IAMARN("role/deployer") }

// ManagedPolicyARN returns the ARN of one of AWS's own IAM policies.
func (s *Store) ManagedPolicyARN(name string) string {
	return "arn:" + s.Partition + ":iam::aws:policy/" + name
}

func (s *Store) ARN(service, region, resource string) string {
	return strings.Join([]string{"arn", s.Partition, service, region, s.Account, resource}, ":")
}

func (s *Store) ReverseDomain() string {
	labels := strings.Split(s.DNSSuffix, ".")
	slices.Reverse(labels)
	return strings.Join(labels, ".")
}

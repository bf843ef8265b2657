package sandbox

import (
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/assume"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

// AWSRelease is the pulumi-aws that serves whatever names no version, as a program's own would.
func (s *Sandbox) AWSRelease() string { return s.store.AWSRelease() }

// InstallAWS makes another release that one. No deployment may be running.
func (s *Sandbox) InstallAWS(release string) { s.store.InstallAWS(release) }

// IsV7 reports whether that release is of pulumi-aws v7.
func (s *Sandbox) IsV7() bool { return schemas.IsV7(s.AWSRelease()) }

// IAMARN returns the ARN of something in the account's IAM, such as "role/admin".
func (s *Sandbox) IAMARN(resource string) string { return s.store.IAMARN(resource) }

// ManagedPolicyARN returns the ARN of one of AWS's own IAM policies.
func (s *Sandbox) ManagedPolicyARN(name string) string { return s.store.ManagedPolicyARN(name) }

// AccessPolicyARN returns the ARN of one of EKS's access policies, such as "AmazonEKSViewPolicy".
func (s *Sandbox) AccessPolicyARN(name string) string { return access.AccessPolicyARN(s.store, name) }

// DeployerARN is the role that providers act as, unless they assume another.
func (s *Sandbox) DeployerARN() string { return s.store.DeployerARN() }

// AdminARN is an existing role for people, with no access to any cluster.
func (s *Sandbox) AdminARN() string { return s.IAMARN("role/admin") }

// BoundaryARN is an existing policy to use as a permissions boundary.
func (s *Sandbox) BoundaryARN() string { return s.IAMARN("policy/boundary") }

func (s *Sandbox) seedAccount() error {
	principal := `{"AWS": "` + s.IAMARN("root") + `"}`
	trust := `{"Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": ` + principal + `}]}`
	for _, name := range []string{"deployer", "admin"} {
		if _, err := s.Add(Role, Object{"name": name, "assumeRolePolicy": trust}); err != nil {
			return err
		}
	}
	for _, set := range assume.PermissionSetsOf(s.store) {
		name, path := "AWSReservedSSO_"+set+"_"+props.Digest(16, set), "/aws-reserved/sso.amazonaws.com/"+s.Region+"/"
		if _, err := s.Add(Role, Object{"name": name, "path": path, "assumeRolePolicy": trust}); err != nil {
			return err
		}
	}
	_, err := s.Add(Policy, Object{"name": "boundary", "policy": policies.AllowAll})
	return err
}

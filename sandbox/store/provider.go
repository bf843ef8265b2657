package store

import (
	"cmp"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

// Provider is one configured instance of the aws or kubernetes provider.
type Provider struct {
	// Name is its name in the program; a default provider's starts with "default".
	Name   string
	Config props.Object
	// Release is the version of pulumi-aws that it acts as.
	Release string
	// Region is the configured one, or else the sandbox's. It shows in ARNs; all regions share one network.
	Region string
	// Principal is the role that it acts as.
	Principal string
	// Lenient passes over the inputs that the sandbox's schema lacks, which a newer release may have.
	Lenient bool
}

// AWSRelease is the pulumi-aws that serves whatever names no version, as a program's own would.
func (s *Store) AWSRelease() string { return *s.installed.Load() }

// InstallAWS makes another release that one. No deployment may be running.
func (s *Store) InstallAWS(release string) { s.installed.Store(&release) }

func (p Provider) IsV7() bool { return schemas.IsV7(p.ReleaseOrNewest()) }

func (p Provider) ReleaseOrNewest() string { return cmp.Or(p.Release, schemas.AWS7) }

func (s *Store) NewProvider(name string, config props.Object) Provider {
	principal := s.DeployerARN()
	if !config.Has("accessKey") { // Keys win over a web identity.
		principal = cmp.Or(config.Str("assumeRoleWithWebIdentity.roleArn"), principal)
	}
	principal = cmp.Or(config.Str("assumeRole.roleArn"), principal)
	for _, assumed := range config.Objs("assumeRoles") {
		principal = assumed.Str("roleArn")
	}
	return Provider{
		Release:   cmp.Or(config.Str("version"), s.AWSRelease()),
		Name:      name,
		Config:    config,
		Region:    cmp.Or(config.Str("region"), s.Region),
		Principal: principal,
		Lenient:   s.Rehearsal != nil,
	}
}

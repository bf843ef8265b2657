package awsread

import (
	"errors"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	"github.com/aws/aws-sdk-go-v2/service/sts/types"
)

func (i Identity) hasKeys() bool { return i.AccessKey != "" || i.SecretKey != "" || i.Token != "" }

// chain lists the roles in the order in which they are assumed. A block without an ARN assumes nothing.
func (i Identity) chain() []Role {
	return slices.DeleteFunc(append([]Role{i.Role}, i.Roles...), func(r Role) bool { return r.RoleARN == "" })
}

// assumeRoles follows the provider's order: keys, or else a web identity, or else what the SDK found; then each role.
func (i Identity) assumeRoles(config aws.Config) (aws.CredentialsProvider, error) {
	if web := i.WebIdentity; web.RoleARN != "" && !i.hasKeys() {
		duration, err := web.duration()
		if err != nil {
			return nil, err
		}
		config.Credentials = nil
		config.Credentials = renewed(stscreds.NewWebIdentityRoleProvider(sts.NewFromConfig(config), web.RoleARN, web,
			func(o *stscreds.WebIdentityRoleOptions) {
				o.RoleSessionName, o.Duration = web.Name, duration
				o.Policy, o.PolicyARNs = optional(web.Policy), web.policies()
			}))
	}
	for _, role := range i.chain() {
		duration, err := role.duration()
		if err != nil {
			return nil, err
		}
		config.Credentials = renewed(stscreds.NewAssumeRoleProvider(sts.NewFromConfig(config), role.RoleARN,
			func(o *stscreds.AssumeRoleOptions) {
				o.RoleSessionName, o.Duration = role.Name, duration
				o.Policy, o.PolicyARNs = optional(role.Policy), role.policies()
				o.ExternalID, o.SourceIdentity = optional(role.ExternalID), optional(role.SourceIdentity)
				o.Tags, o.TransitiveTagKeys = role.tags(), role.TransitiveTagKeys
			}))
	}
	return config.Credentials, nil
}

// renewed keeps a session until shortly before its end, so that no token is signed with one that is about to expire.
func renewed(provider aws.CredentialsProvider) aws.CredentialsProvider {
	return aws.NewCredentialsCache(provider, func(o *aws.CredentialsCacheOptions) { o.ExpiryWindow = time.Minute })
}

// GetIdentityToken reads a token file anew for each session, since its issuer rotates it.
func (w WebIdentity) GetIdentityToken() ([]byte, error) {
	if w.Token != "" {
		return []byte(w.Token), nil
	}
	return os.ReadFile(expandPath(w.TokenFile))
}

func (s Session) duration() (time.Duration, error) {
	if s.Duration == "" {
		return 0, nil
	}
	duration, err := time.ParseDuration(s.Duration)
	if err != nil {
		return 0, errors.New("the duration of one of the AWS provider's roles is malformed")
	}
	return duration, nil
}

func (s Session) policies() (policies []types.PolicyDescriptorType) {
	for _, arn := range s.PolicyARNs {
		policies = append(policies, types.PolicyDescriptorType{Arn: &arn})
	}
	return policies
}

func (r Role) tags() (tags []types.Tag) {
	for _, key := range slices.Sorted(maps.Keys(r.Tags)) {
		tags = append(tags, types.Tag{Key: &key, Value: aws.String(r.Tags[key])})
	}
	return tags
}

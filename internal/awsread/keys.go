package awsread

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/kms"
	"github.com/aws/aws-sdk-go-v2/service/kms/types"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
)

func (c *Client) kms() *kms.Client { return kms.NewFromConfig(c.config) }

// DiskDefaults are the account's, in one region.
type DiskDefaults struct {
	// Key encrypts a disk that names none, and Encrypts means that even a disk that does not ask for it is encrypted.
	Key      string
	Encrypts bool
}

// DiskDefaults reads them.
func (c *Client) DiskDefaults(ctx context.Context) (DiskDefaults, error) {
	var key *ec2.GetEbsDefaultKmsKeyIdOutput
	var always *ec2.GetEbsEncryptionByDefaultOutput
	var keyErr, alwaysErr error
	together(
		func() { key, keyErr = call(ctx, c, c.ec2().GetEbsDefaultKmsKeyId, &ec2.GetEbsDefaultKmsKeyIdInput{}) },
		func() {
			always, alwaysErr = call(ctx, c, c.ec2().GetEbsEncryptionByDefault, &ec2.GetEbsEncryptionByDefaultInput{})
		},
	)
	return DiskDefaults{value(value(key).KmsKeyId), value(value(always).EbsEncryptionByDefault)},
		cmp.Or(keyErr, alwaysErr)
}

// Key describes a key by its ID, its ARN or an alias.
func (c *Client) Key(ctx context.Context, id string) (key account.Key, err error) {
	if strings.HasSuffix(id, "alias/aws/ebs") {
		// AWS makes this key when it is first used.
		return account.Key{ID: id, State: "Enabled", ByAWS: true}, nil
	}
	key.ID = id
	describe := func() {
		var out *kms.DescribeKeyOutput
		out, err = call(ctx, c, c.kms().DescribeKey, &kms.DescribeKeyInput{KeyId: &key.ID})
		found := value(value(out).KeyMetadata)
		key.ARN, key.State = value(found.Arn), string(found.KeyState)
		key.ByAWS = found.KeyManager == types.KeyManagerTypeAws
		key.Asymmetric = found.KeySpec != "" && found.KeySpec != types.KeySpecSymmetricDefault
	}
	if strings.Contains(id, "alias/") {
		// The other calls take no alias.
		if describe(); err != nil {
			return key, err
		}
		id, describe = key.ARN, func() {}
	}
	together(describe,
		func() {
			in := &kms.GetKeyPolicyInput{KeyId: &id, PolicyName: aws.String("default")}
			out, err := call(ctx, c, c.kms().GetKeyPolicy, in)
			key.Policy = FactOf(value(value(out).Policy), err)
		},
		func() { key.Grantees = FactOf(c.grantees(ctx, id)) },
	)
	return key, err
}

func (c *Client) grantees(ctx context.Context, id string) ([]string, error) {
	return allPages(func(token *string) (principals []string, next *string, err error) {
		in := &kms.ListGrantsInput{KeyId: &id, Marker: token, Limit: aws.Int32(100)}
		page, err := call(ctx, c, c.kms().ListGrants, in)
		for _, grant := range value(page).Grants {
			if slices.Contains(grant.Operations, types.GrantOperationCreateGrant) {
				principals = append(principals, value(grant.GranteePrincipal))
			}
		}
		return principals, value(page).NextMarker, err
	})
}

package machines

import (
	"cmp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Key is a KMS key. Record is nil for one that no resource stands for, which is taken on trust.
type Key struct {
	ARN, State string
	Record     *store.Record
}

// AWSKey is the alias of the key that AWS manages for EBS.
const AWSKey = "alias/aws/ebs"

// FindKey takes a key's id, its ARN or an alias.
func FindKey(s *store.Store, name string) Key {
	given := name
	if at := strings.Index(name, "alias/"); at >= 0 {
		if alias := s.Get(kinds.KMSAlias, name[at:]); alias != nil {
			name = alias.State.Str("targetKeyId")
		} else {
			name = props.UUID(name[at:])
		}
	}
	key := Key{ARN: name, State: "Enabled", Record: s.Get(kinds.KMSKey, name[strings.LastIndex(name, "/")+1:])}
	switch {
	case key.Record != nil:
		if key.ARN = key.Record.State.Str("arn"); !key.Record.State.Bool("isEnabled") {
			key.State = "Disabled"
		}
	case !strings.HasPrefix(name, "arn:"):
		key.ARN = s.ARN("kms", s.Region, "key/"+name)
	}
	if s.Rehearsal != nil && key.Record == nil && s.KeyStates[key.ARN] == "" && !strings.Contains(given, "alias/aws/") {
		s.Rehearsal.Assume(kinds.KMSKey, given, "is an enabled key, with the policy that its use needs")
	}
	key.State = cmp.Or(s.KeyStates[key.ARN], key.State)
	return key
}

// SymmetricKey is the only kind that EBS takes.
const SymmetricKey = "SYMMETRIC_DEFAULT"

// Spec is the kind of key.
func (k Key) Spec() string {
	if k.Record == nil {
		return SymmetricKey
	}
	return k.Record.State.Str("customerMasterKeySpec")
}

// Policy is the key's own, or else the one that KMS gives it, which leaves all to IAM.
func (k Key) Policy(s *store.Store) string {
	if given := k.named(s, kinds.KMSKeyPolicy); len(given) > 0 {
		return policies.Text(given[0]["policy"])
	}
	if k.Record == nil {
		return policies.AllowAll
	}
	return cmp.Or(policies.Text(k.Record.State["policy"]), props.Encode(props.Object{
		"Version": "2012-10-17", "Id": "key-default-1", "Statement": []props.Object{{
			"Sid": "Enable IAM User Permissions", "Effect": "Allow", "Action": "kms:*", "Resource": "*",
			"Principal": props.Object{"AWS": s.IAMARN("root")},
		}},
	}))
}

// Grants lists those of the key.
func (k Key) Grants(s *store.Store) []props.Object { return k.named(s, kinds.KMSGrant) }

// named lists the resources of a kind whose keyId is this key.
func (k Key) named(s *store.Store, kind kinds.Kind) (found []props.Object) {
	for _, r := range s.All(kind) {
		if FindKey(s, r.State.Str("keyId")).ARN == k.ARN {
			found = append(found, r.State)
		}
	}
	return found
}

// DefaultKey is the one that EBS takes where none is named.
func DefaultKey(s *store.Store) string {
	for _, r := range s.Live[kinds.DefaultEBSKey] {
		return r.State.Str("keyArn")
	}
	return AWSKey
}

// EncryptsByDefault reports whether EBS encrypts every new volume.
func EncryptsByDefault(s *store.Store) bool {
	return s.First(kinds.EBSEncryption, "enabled", true) != nil
}

// DiskKeys names the keys, other than AWS's, that encrypt the volumes of a template's instances.
func DiskKeys(s *store.Store, template props.Object, image store.Image) (names []string) {
	add := func(name string) {
		if name = cmp.Or(name, DefaultKey(s)); name != AWSKey {
			names = append(names, name)
		}
	}
	mapped, encryptsAll := map[string]bool{}, EncryptsByDefault(s)
	for _, disk := range template.Objs("blockDeviceMappings") {
		if mapped[disk.Str("deviceName")] = true; encryptsAll || disk.Str("ebs.encrypted") == "true" {
			add(disk.Str("ebs.kmsKeyId"))
		}
	}
	for _, device := range image.Devices() {
		if encryptsAll && !mapped[device] {
			add("")
		}
	}
	return names
}

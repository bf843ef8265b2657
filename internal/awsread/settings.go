package awsread

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// Settings are those of pulumi-aws, v6 or v7, that say as whom and by which way it calls AWS.
// They hold only what a program wrote. The environment is read when a client is made.
type Settings struct {
	Identity
	// Region is for the caller to fill in, since a provider may have it from its environment or its profile.
	Region    string     `json:"-"`
	STSRegion string     `json:"stsRegion,omitempty"`
	Endpoints []Endpoint `json:"endpoints,omitempty"`
	FIPS      bool       `json:"useFipsEndpoint,omitempty,string"`
	DualStack bool       `json:"useDualstackEndpoint,omitempty,string"`

	// An empty proxy turns the environment's off.
	HTTPProxy  *string `json:"httpProxy,omitempty"`
	HTTPSProxy *string `json:"httpsProxy,omitempty"`
	NoProxy    string  `json:"noProxy,omitempty"`
	CABundle   string  `json:"customCaBundle,omitempty"`
	Insecure   bool    `json:"insecure,omitempty,string"`

	SkipMetadata         bool   `json:"skipMetadataApiCheck,omitempty,string"`
	MetadataEndpoint     string `json:"ec2MetadataServiceEndpoint,omitempty"`
	MetadataEndpointMode string `json:"ec2MetadataServiceEndpointMode,omitempty"`

	MaxRetries int    `json:"maxRetries,omitempty,string"`
	RetryMode  string `json:"retryMode,omitempty"`
	// Patient is for a command that makes hundreds of calls at once, and has to outlast AWS's throttling.
	Patient bool `json:"-"`
}

// Identity is the part of the settings that chooses a principal.
type Identity struct {
	AccessKey        string      `json:"accessKey,omitempty"`
	SecretKey        string      `json:"secretKey,omitempty"`
	Token            string      `json:"token,omitempty"`
	Profile          string      `json:"profile,omitempty"`
	ConfigFiles      []string    `json:"sharedConfigFiles,omitempty"`
	CredentialsFiles []string    `json:"sharedCredentialsFiles,omitempty"`
	WebIdentity      WebIdentity `json:"assumeRoleWithWebIdentity,omitzero"`
	// Role is v6's setting, and Roles is v7's.
	Role  Role   `json:"assumeRole,omitzero"`
	Roles []Role `json:"assumeRoles,omitempty"`
}

// Session is what both ways of assuming a role take.
type Session struct {
	RoleARN    string   `json:"roleArn,omitempty"`
	Name       string   `json:"sessionName,omitempty"`
	Duration   string   `json:"duration,omitempty"`
	Policy     string   `json:"policy,omitempty"`
	PolicyARNs []string `json:"policyArns,omitempty"`
}

// Role is assumed with the credentials that come before it.
type Role struct {
	Session
	ExternalID        string            `json:"externalId,omitempty"`
	SourceIdentity    string            `json:"sourceIdentity,omitempty"`
	Tags              map[string]string `json:"tags,omitempty"`
	TransitiveTagKeys []string          `json:"transitiveTagKeys,omitempty"`
}

// WebIdentity is a role that is assumed with an OIDC token.
type WebIdentity struct {
	Session
	Token     string `json:"webIdentityToken,omitempty"`
	TokenFile string `json:"webIdentityTokenFile,omitempty"`
}

// Endpoint overrides the addresses of services.
type Endpoint struct {
	STS         string `json:"sts,omitempty"`
	SSO         string `json:"sso,omitempty"`
	EKS         string `json:"eks,omitempty"`
	AutoScaling string `json:"autoscaling,omitempty"`
	EC2         string `json:"ec2,omitempty"`
	IAM         string `json:"iam,omitempty"`
	KMS         string `json:"kms,omitempty"`
	Quotas      string `json:"servicequotas,omitempty"`
}

// ParseSettings asks for each setting by its name in pulumi-aws, and takes nil for one that is not set.
// A list or an object may be data or JSON text, since Pulumi's SDKs differ in that.
func ParseSettings(get func(name string) any) (Settings, error) {
	var settings Settings
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Settings]()) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.Anonymous || name == "-" {
			continue
		}
		if err := settings.set(name, field.Type.Kind(), get(name)); err != nil {
			// The decoder's error can quote the setting.
			return Settings{}, fmt.Errorf("the AWS provider's %s is malformed", name)
		}
	}
	return settings, nil
}

func (s *Settings) set(name string, kind reflect.Kind, given any) error {
	if given == nil || given == "" && kind != reflect.Pointer {
		return nil
	}
	if text, isText := given.(string); isText && (kind == reflect.Slice || kind == reflect.Struct) {
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.UseNumber()
		if err := decoder.Decode(&given); err != nil {
			return err
		}
	}
	encoded, err := json.Marshal(map[string]any{name: scalarsAsText(given)})
	if err != nil {
		return err
	}
	return json.Unmarshal(encoded, s)
}

// scalarsAsText evens out how a scalar arrives: a switch may be text, and YAML makes a number of an external ID.
func scalarsAsText(given any) any {
	switch given := given.(type) {
	case map[string]any:
		converted := map[string]any{}
		for key, item := range given {
			converted[key] = scalarsAsText(item)
		}
		return converted
	case []any:
		converted := make([]any, len(given))
		for i, item := range given {
			converted[i] = scalarsAsText(item)
		}
		return converted
	case float64:
		return strconv.FormatFloat(given, 'f', -1, 64)
	case bool, json.Number:
		return fmt.Sprint(given)
	default:
		return given
	}
}

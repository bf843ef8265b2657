package access

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

const awsAuthID = "kube-system/aws-auth"

// Row is one mapping of aws-auth.
type Row struct {
	RoleARN  string   `yaml:"rolearn,omitempty"`
	UserARN  string   `yaml:"userarn,omitempty"`
	Username string   `yaml:"username,omitempty"`
	Groups   []string `yaml:"groups,omitempty"`
}

func AWSAuth(s *store.Store, cluster string) *store.Record {
	return s.Get(kinds.ConfigMap, cluster+"/"+awsAuthID)
}

func EditAWSAuth(s *store.Store, cluster string, edit func(configMap props.Object)) {
	r := AWSAuth(s, cluster)
	if r == nil {
		r = &store.Record{
			Resource: store.Resource{Kind: kinds.ConfigMap, ID: awsAuthID, State: props.Object{}},
			Key:      cluster + "/" + awsAuthID,
			Cluster:  cluster,
		}
		s.Put(r)
	}
	edit(r.State)
	r.State = r.State.Clone()
	r.State.Assign(props.Object{
		"apiVersion": "v1", "kind": "ConfigMap",
		"metadata.name": "aws-auth", "metadata.namespace": "kube-system",
	})
	NewResourceVersion(s, r.State)
}

func NewResourceVersion(s *store.Store, object props.Object) {
	s.Serial++
	object.Set("metadata.resourceVersion", strconv.Itoa(s.Serial))
}

func Rows(s *store.Store, cluster, key string) ([]Row, error) {
	r := AWSAuth(s, cluster)
	if r == nil {
		return nil, nil
	}
	var rows []Row
	err := yaml.Unmarshal([]byte(r.State.Str("data."+key)), &rows)
	return rows, err
}

func SetRows(s *store.Store, cluster string, rows []Row) {
	text, _ := yaml.Marshal(rows) // Strings always have a YAML form.
	EditAWSAuth(s, cluster, func(configMap props.Object) { configMap.Set("data.mapRoles", string(text)) })
}

// LastRow finds the row that counts for a role. A row that spells out the role's path matches nobody.
func LastRow(rows []Row, roleARN string) (Row, bool) {
	for _, row := range slices.Backward(rows) {
		if row.IsFor(roleARN) {
			return row, true
		}
	}
	return Row{}, false
}

// IsFor ignores letter case, as the authenticator does.
func (r Row) IsFor(roleARN string) bool { return strings.EqualFold(r.RoleARN, WithoutPath(roleARN)) }

var rolePath = regexp.MustCompile(`:role/.*/`)

func WithoutPath(roleARN string) string { return rolePath.ReplaceAllString(roleARN, ":role/") }

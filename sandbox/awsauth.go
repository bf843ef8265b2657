package sandbox

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

const awsAuthID = "kube-system/aws-auth"

// Row is one mapping of aws-auth.
type Row struct {
	RoleARN  string   `yaml:"rolearn,omitempty"`
	UserARN  string   `yaml:"userarn,omitempty"`
	Username string   `yaml:"username,omitempty"`
	Groups   []string `yaml:"groups,omitempty"`
}

// AWSAuth returns a cluster's aws-auth ConfigMap, or nil if there is none.
func (s *Sandbox) AWSAuth(cluster string) Object {
	defer s.lock()()
	if r := s.awsAuth(cluster); r != nil {
		return r.State.clone()
	}
	return nil
}

// Rows parses "mapRoles" or "mapUsers" of a cluster's aws-auth.
func (s *Sandbox) Rows(cluster, key string) ([]Row, error) {
	defer s.lock()()
	return s.rows(cluster, key)
}

// AddRow appends to mapRoles, as Karpenter or eksctl would.
func (s *Sandbox) AddRow(cluster string, row Row) error {
	defer s.lock()()
	rows, err := s.rows(cluster, "mapRoles")
	if err == nil {
		s.setRows(cluster, append(rows, row))
		s.watchAccess()
	}
	return err
}

// EditAWSAuth changes a cluster's aws-auth with no check, creating it first if need be.
func (s *Sandbox) EditAWSAuth(cluster string, edit func(configMap Object)) {
	defer s.lock()()
	s.editAWSAuth(cluster, edit)
	s.watchAccess()
}

func (s *Sandbox) awsAuth(cluster string) *record { return s.get(ConfigMap, cluster+"/"+awsAuthID) }

func (s *Sandbox) editAWSAuth(cluster string, edit func(configMap Object)) {
	r := s.awsAuth(cluster)
	if r == nil {
		r = &record{
			Resource: Resource{Kind: ConfigMap, ID: awsAuthID, State: Object{}},
			key:      cluster + "/" + awsAuthID,
			cluster:  cluster,
		}
		s.put(r)
	}
	edit(r.State)
	r.State = r.State.clone()
	r.State.assign(Object{
		"apiVersion": "v1", "kind": "ConfigMap",
		"metadata.name": "aws-auth", "metadata.namespace": "kube-system",
	})
	s.newResourceVersion(r.State)
}

func (s *Sandbox) newResourceVersion(object Object) {
	s.serial++
	object.Set("metadata.resourceVersion", strconv.Itoa(s.serial))
}

func (s *Sandbox) rows(cluster, key string) ([]Row, error) {
	r := s.awsAuth(cluster)
	if r == nil {
		return nil, nil
	}
	var rows []Row
	err := yaml.Unmarshal([]byte(r.State.Str("data."+key)), &rows)
	return rows, err
}

func (s *Sandbox) setRows(cluster string, rows []Row) {
	text, _ := yaml.Marshal(rows) // Strings always have a YAML form.
	s.editAWSAuth(cluster, func(configMap Object) { configMap.Set("data.mapRoles", string(text)) })
}

// lastRow finds the row that counts for a role. A row that spells out the role's path matches nobody.
func lastRow(rows []Row, roleARN string) (Row, bool) {
	for _, row := range slices.Backward(rows) {
		if row.isFor(roleARN) {
			return row, true
		}
	}
	return Row{}, false
}

// isFor ignores letter case, as the authenticator does.
func (r Row) isFor(roleARN string) bool { return strings.EqualFold(r.RoleARN, withoutPath(roleARN)) }

var rolePath = regexp.MustCompile(`:role/.*/`)

func withoutPath(roleARN string) string { return rolePath.ReplaceAllString(roleARN, ":role/") }

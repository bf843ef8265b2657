package resume

import (
	"maps"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/assume"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/eks"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/kubernetes"
)

// claim is the resource with which the plugin keeps rows in aws-auth.
const claim kinds.Kind = "eks:index:AwsAuthClaim"

// putInKubernetes needs the clusters, since a provider names one only by its endpoint.
func (f *stack) putInKubernetes() {
	homes := map[string]string{}
	for _, r := range f.all {
		if !r.Kind.InKubernetes() {
			continue
		}
		config := props.Encode(r.Provider)
		if _, isKnown := homes[config]; !isKnown {
			homes[config] = kubernetes.ClusterOf(f.Store, f.NewProvider("", r.Provider))
		}
		cluster, key := homes[config], ""
		if cluster != "" && (f.Rehearsal == nil || assume.DecidesJoining(r.Kind)) {
			key = cluster + "/" + r.ID
		}
		if cluster != "" && assume.IsCNI(r.Inputs.Str("chart")) {
			f.Planes[cluster].Software[clusters.OtherCNI] = true
		}
		switch record := f.put(r, key); {
		case record != nil:
			record.Cluster = cluster
		case f.Rehearsal != nil && !r.External:
			f.Rehearsal.Unmodelled[r.URN].Cluster = cluster
		}
		isTable := r.Kind == kinds.ConfigMap || r.Kind == kinds.ConfigMapPatch
		if isTable && cluster != "" && !r.External && r.Inputs.Str("metadata.name") == "aws-auth" {
			access.EditAWSAuth(f.Store, cluster, func(configMap props.Object) {
				data := configMap.Map("data")
				maps.Copy(data, r.Inputs.Map("data"))
				configMap.Set("data", data)
			})
		}
	}
}

// grantAccess puts back the entries and the rows of aws-auth that no resource of AWS stands for.
func (f *stack) grantAccess() {
	// A state does not show all who may sign in to a cluster of another stack, nor the rows that are encrypted.
	isPartlyKnown := map[string]bool{}
	for _, r := range f.ofKind(claim) {
		if cluster := f.First(kinds.Cluster, "arn", r.Inputs["cluster"]); cluster != nil {
			f.addRows(cluster.ID, "mapRoles", rowsOf(r.Inputs.Objs("roles"), true))
			f.addRows(cluster.ID, "mapUsers", rowsOf(r.Inputs.Objs("users"), false))
		}
		for name := range f.Planes {
			isPartlyKnown[name] = isPartlyKnown[name] || r.Incomplete
		}
	}
	if f.Rehearsal != nil {
		f.takeSavedAccess()
	}
	eks.ResumeAccess(f.Store)
	for _, g := range nodes.Groups(f.Store) {
		isAssumed := f.Rehearsal != nil && f.Rehearsal.Assumed[identityOf(g.Cluster)] != ""
		if g.Kind == nodes.SelfManaged && (isAssumed || isPartlyKnown[g.Cluster]) {
			eks.GrantNodeAccess(f.Store, g.Cluster, g.RoleARN, g.EntryType)
		}
	}
}

func rowsOf(mappings []props.Object, areRoles bool) (rows []access.Row) {
	for _, mapping := range mappings {
		row := access.Row{
			UserARN: mapping.Str("arn"), Username: mapping.Str("username"), Groups: mapping.Strs("groups"),
		}
		if areRoles {
			row.RoleARN, row.UserARN = access.WithoutPath(row.UserARN), ""
		}
		rows = append(rows, row)
	}
	return rows
}

// addRows passes over the principals that have one already.
func (f *stack) addRows(cluster, key string, more []access.Row) {
	rows, err := access.Rows(f.Store, cluster, key)
	listed := map[string]bool{}
	for _, row := range rows {
		listed[row.RoleARN+row.UserARN] = true
	}
	more = slices.DeleteFunc(more, func(row access.Row) bool { return listed[row.RoleARN+row.UserARN] })
	if err != nil || len(more) == 0 {
		return
	}
	text, _ := yaml.Marshal(append(rows, more...)) // Strings always have a YAML form.
	access.EditAWSAuth(f.Store, cluster, func(configMap props.Object) { configMap.Set("data."+key, string(text)) })
}

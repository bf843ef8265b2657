package doctor

import (
	"encoding/json"
	"errors"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/kubeapi"
	"github.com/pulumieksgo/pulumi-eks-go/internal/survey"
)

// kubernetes is what only the cluster's own API shows.
type kubernetes struct {
	nodes      account.Fact[map[string]kubeapi.Node]
	rows       account.Fact[[]account.Row]
	brokenRows string
	// cniAccount is the service account of the VPC CNI.
	cniAccount account.Fact[object]
	eniConfigs account.Fact[[]string]
	daemonSets account.Fact[[]string]
	// cniDaemon is the DaemonSet of the VPC CNI, and zero if none is seen.
	cniDaemon object
}

// object has the fields that are read of any.
type object struct {
	Metadata struct {
		Name        string
		Annotations map[string]string
	}
	Data  map[string]string
	Items []object
	// Spec and Status are those of a DaemonSet.
	Spec struct {
		Template struct {
			Spec struct {
				Containers []struct {
					Env []struct{ Name, Value string }
				}
			}
		}
	}
	Status struct{ NumberReady int }
}

// sets reports whether a DaemonSet turns a variable on.
func (o object) sets(name string) bool {
	for _, container := range o.Spec.Template.Spec.Containers {
		for _, variable := range container.Env {
			if variable.Name == name && variable.Value == "true" {
				return true
			}
		}
	}
	return false
}

func (v *visit) connect() (kubeapi.Getter, error) {
	if v.SkipKubernetes {
		return nil, errors.New("--skip-kubernetes leaves the Kubernetes API alone")
	}
	token, err := v.client.Token(v.ctx, v.client.Region(), v.Cluster)
	if err != nil {
		return nil, err
	}
	return kubeapi.NewGetter(v.plane.Endpoint, v.plane.CA, token)
}

func (v *visit) readKubernetes() (k kubernetes) {
	get, unconnected := v.connect()
	read := func(path string) account.Fact[object] {
		var found object
		if unconnected != nil {
			return awsread.FactOf(found, unconnected)
		}
		body, err := get(v.ctx, path)
		switch {
		case err != nil:
		case body == nil:
			return account.Absent[object]()
		case json.Unmarshal(body, &found) != nil:
			err = errors.New("the Kubernetes API's answer could not be read")
		}
		return awsread.FactOf(found, err)
	}
	const system = "/api/v1/namespaces/kube-system/"
	survey.Together(
		func() {
			if k.nodes = awsread.FactOf(k.nodes.V, unconnected); unconnected == nil {
				k.nodes = awsread.FactOf(kubeapi.ListNodes(v.ctx, get))
			}
		},
		func() { k.rows, k.brokenRows = rowsOf(read(system + "configmaps/aws-auth")) },
		func() { k.cniAccount = read(system + "serviceaccounts/aws-node") },
		func() { k.eniConfigs = namesIn(read("/apis/crd.k8s.amazonaws.com/v1alpha1/eniconfigs")) },
		func() {
			listed := read("/apis/apps/v1/namespaces/kube-system/daemonsets")
			k.daemonSets = namesIn(listed)
			if at := slices.Index(k.daemonSets.V, "aws-node"); at >= 0 {
				k.cniDaemon = listed.V.Items[at]
			}
		},
	)
	return k
}

// namesIn takes a kind that the cluster does not know for an empty list.
func namesIn(list account.Fact[object]) account.Fact[[]string] {
	names := account.Fact[[]string]{Known: list.Unread == "", Unread: list.Unread}
	for _, item := range list.V.Items {
		names.V = append(names.V, item.Metadata.Name)
	}
	return names
}

func rowsOf(configMap account.Fact[object]) (_ account.Fact[[]account.Row], broken string) {
	var rows []account.Row
	if configMap.Unread != "" {
		return account.Unread[[]account.Row](configMap.Unread), ""
	}
	if err := yaml.Unmarshal([]byte(configMap.V.Data["mapRoles"]), &rows); err != nil {
		broken = err.Error()
	}
	return account.Known(rows), broken
}

func (k kubernetes) nodeOf(instance string) account.Fact[account.Node] {
	return account.Then(k.nodes, func(nodes map[string]kubeapi.Node) account.Fact[account.Node] {
		node, isRegistered := nodes[instance]
		if !isRegistered {
			return account.Absent[account.Node]()
		}
		ready := node.Ready
		return account.Known(account.Node{Name: node.Name, Ready: ready.Status == "True", Message: ready.Message})
	})
}

package kubernetes

import (
	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/observe"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// NodeList has a node for each instance that the judge would let join, by the template that it was launched from.
func NodeList(s *store.Store, cluster string) props.Object {
	items, fleets, view := []props.Object{}, nodes.Fleets(s), observe.Now(s)
	for _, f := range fleets {
		for _, machine := range f.Instances {
			if machine.Cluster != cluster {
				continue
			}
			if ready, joins := readiness(s, view.Running(f.AsLaunched(s, machine))); joins {
				items = append(items, props.Object{
					"metadata": props.Object{"name": nodes.NodeName(s, machine)},
					"spec":     props.Object{"providerID": "aws:///" + s.Region + "a/" + machine.ID},
					"status":   props.Object{"conditions": []props.Object{ready}},
				})
			}
		}
	}
	return props.Object{"apiVersion": "v1", "kind": "NodeList", "metadata": props.Object{}, "items": items}
}

// registersDespite are the rules whose nodes register, and stay NotReady.
var registersDespite = []string{judge.CNIRule, "eni-config"}

// readiness is a node's Ready condition, in kubelet's words.
func readiness(s *store.Store, verdict observe.Verdict) (condition props.Object, joins bool) {
	notReady := func(message string) props.Object {
		return props.Object{"type": "Ready", "status": "False", "reason": "KubeletNotReady", "message": message}
	}
	switch {
	case s.Rehearsal.Hurries():
	case verdict.Findings.Ignoring(registersDespite).Outcome() == judge.DoesNotJoin:
		return nil, false
	case s.KubeletsFail:
		return notReady("container runtime is down"), true
	case !verdict.Joins():
		return notReady("container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady " +
			"message:Network plugin returns error: cni plugin not initialized"), true
	}
	return props.Object{"type": "Ready", "status": "True", "reason": "KubeletReady"}, true
}

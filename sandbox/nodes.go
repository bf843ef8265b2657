package sandbox

import "slices"

const (
	nodesPath = "/api/v1/nodes"
	noCNI     = "the cluster has no CNI, so nodes stay NotReady"
)

// nodeList has a node for each instance that the judge would let join, by the template that it was launched from.
func (s *Sandbox) nodeList(cluster string) Object {
	items := []Object{}
	for _, f := range s.fleets() {
		for _, machine := range f.instances {
			launched := f.group
			launched.Template = machine.template
			launched.run(machine.image)
			if f.Cluster != cluster {
				continue
			}
			if ready, joins := s.readiness(s.judge(launched)); joins {
				items = append(items, Object{
					"metadata": Object{"name": machine.id + "." + s.Region + ".compute.internal"},
					"spec":     Object{"providerID": "aws:///" + s.Region + "a/" + machine.id},
					"status":   Object{"conditions": []Object{ready}},
				})
			}
		}
	}
	return Object{"apiVersion": "v1", "kind": "NodeList", "metadata": Object{}, "items": items}
}

// readiness is a node's Ready condition, in kubelet's words.
func (s *Sandbox) readiness(verdict Verdict) (condition Object, joins bool) {
	notReady := func(message string) Object {
		return Object{"type": "Ready", "status": "False", "reason": "KubeletNotReady", "message": message}
	}
	switch {
	case s.rehearsal.hurries():
	case slices.ContainsFunc(verdict.Problems, func(problem string) bool { return problem != noCNI }):
		return nil, false
	case s.kubeletsFail:
		return notReady("container runtime is down"), true
	case !verdict.Joins():
		return notReady("container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady " +
			"message:Network plugin returns error: cni plugin not initialized"), true
	}
	return Object{"type": "Ready", "status": "True", "reason": "KubeletReady"}, true
}

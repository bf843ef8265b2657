package nodeos

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
)

// Taint is a node taint. Effect is in kubelet's spelling, such as NoSchedule.
type Taint struct{ Key, Value, Effect string }

// String returns the taint as kubelet's flag takes it.
func (t Taint) String() string {
	if t.Value == "" {
		return t.Key + ":" + t.Effect
	}
	return t.Key + "=" + t.Value + ":" + t.Effect
}

const (
	// maxManagedKey is the EKS API's limit, prefix included.
	maxManagedKey = 63
	nameRule      = "at most 63 letters, digits, '-', '_' and '.', with a letter or digit at each end"
)

// kubeletOwnLabels are the labels under kubernetes.io that kubelet may set all the same. See
// https://kubernetes.io/docs/reference/access-authn-authz/admission-controllers/#noderestriction.
var kubeletOwnLabels = []string{
	"kubernetes.io/hostname", "kubernetes.io/os", "kubernetes.io/arch",
	"beta.kubernetes.io/os", "beta.kubernetes.io/arch", "beta.kubernetes.io/instance-type",
	"topology.kubernetes.io/zone", "topology.kubernetes.io/region",
	"failure-domain.beta.kubernetes.io/zone", "failure-domain.beta.kubernetes.io/region",
}

// eksReservedPrefixes start no label that the EKS API accepts.
var eksReservedPrefixes = []string{"kubernetes.io/", "k8s.io/", "eks.amazonaws.com/"}

// CheckLabel returns an error if a node cannot have the label. For a managed group it also applies
// the stricter rules of the EKS API.
func CheckLabel(key, value string, managed bool) error {
	if err := checkPair("label", key, value, managed); err != nil {
		return err
	}
	if stopsKubelet(key) {
		return fmt.Errorf("kubelet will not start with the label %q, as Kubernetes reserves kubernetes.io and k8s.io; "+
			"use a prefix of your own, or node.kubernetes.io/", key)
	}
	if !managed {
		return nil
	}
	for _, prefix := range eksReservedPrefixes {
		if strings.HasPrefix(key, prefix) {
			return fmt.Errorf("EKS refuses the label %q, as it reserves %s; use a prefix of your own", key, prefix)
		}
	}
	if value == "" {
		return fmt.Errorf("EKS refuses the label %q, as its value is empty; give it one, such as \"true\"", key)
	}
	return nil
}

func stopsKubelet(key string) bool {
	prefix, _, hasPrefix := strings.Cut(key, "/")
	under := func(domain string) bool { return strings.HasSuffix("."+prefix, "."+domain) }
	reserved := hasPrefix && (under("kubernetes.io") || under("k8s.io"))
	allowed := under("kubelet.kubernetes.io") || under("node.kubernetes.io") || slices.Contains(kubeletOwnLabels, key)
	return reserved && !allowed
}

// CheckTaint returns an error if a node cannot have the taint. For a managed group it also applies
// the stricter rules of the EKS API.
func CheckTaint(t Taint, managed bool) error {
	if err := checkPair("taint", t.Key, t.Value, managed); err != nil {
		return err
	}
	if effect, _, _ := ParseEffect(t.Effect); effect == "" || effect != t.Effect {
		return fmt.Errorf("the taint %q has no valid effect; use NoSchedule, PreferNoSchedule or NoExecute", t.Key)
	}
	return nil
}

// checkPair applies the syntax that labels and taints share.
func checkPair(kind, key, value string, managed bool) error {
	prefix, _, hasPrefix := strings.Cut(key, "/")
	switch {
	case key != strings.TrimSpace(key) || value != strings.TrimSpace(value):
		return fmt.Errorf("the %s %q has white space around its key or value; remove it", kind, key)
	case hasPrefix && len(content.IsDNS1123Subdomain(prefix)) > 0:
		return fmt.Errorf("the %s %q has an invalid prefix; "+
			"before the slash, use a lower-case DNS name such as example.com", kind, key)
	case len(content.IsLabelKey(key)) > 0:
		return fmt.Errorf("the %s %q has an invalid name; use %s", kind, key, nameRule)
	case len(content.IsLabelValue(value)) > 0:
		return fmt.Errorf("the %s %q has an invalid value; use %s", kind, key, nameRule)
	case managed && len(key) > maxManagedKey:
		return fmt.Errorf("EKS refuses the %s %q, as its key is too long; use at most %d characters, prefix included",
			kind, key, maxManagedKey)
	}
	return nil
}

// ParseEffect reads a taint effect in either spelling and any letter case, and returns it as
// kubelet and the EKS API spell it.
func ParseEffect(text string) (kubelet, api string, err error) {
	switch strings.ToLower(strings.ReplaceAll(strings.TrimSpace(text), "_", "")) {
	case "noschedule":
		return "NoSchedule", "NO_SCHEDULE", nil
	case "prefernoschedule":
		return "PreferNoSchedule", "PREFER_NO_SCHEDULE", nil
	case "noexecute":
		return "NoExecute", "NO_EXECUTE", nil
	}
	return "", "", fmt.Errorf("%q is not a taint effect; use NoSchedule, PreferNoSchedule or NoExecute", text)
}

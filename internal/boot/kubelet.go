package boot

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

const (
	nameSyntax = `[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?`
	keySyntax  = `([a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?/)?` + nameSyntax
)

var (
	validLabel = regexp.MustCompile(`^` + keySyntax + `=(` + nameSyntax + `)?$`)
	validTaint = regexp.MustCompile(`^` + keySyntax + `(=(` + nameSyntax + `)?)?` +
		`:(NoSchedule|NoExecute|PreferNoSchedule)$`)

	// https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/, under --node-labels.
	reservedLabel = regexp.MustCompile(`^([^/]+\.)?(kubernetes|k8s)\.io/`)
	allowedLabel  = regexp.MustCompile(`^(([^/]+\.)?(kubelet|node)\.kubernetes\.io/.*|` +
		`kubernetes\.io/(hostname|os|arch)|` +
		`beta\.kubernetes\.io/(os|arch|instance-type)|(topology|failure-domain\.beta)\.kubernetes\.io/(zone|region))$`)
)

// CheckLabels returns the reason why kubelet would exit if it were told to set these labels.
func CheckLabels(labels map[string]string) error {
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		if !validLabel.MatchString(key + "=" + labels[key]) {
			return fmt.Errorf("kubelet exits: label %q is malformed", key)
		}
		if reservedLabel.MatchString(key) && !allowedLabel.MatchString(key) {
			return fmt.Errorf("kubelet exits: it may not set the label %q", key)
		}
	}
	return nil
}

// startKubelet takes labels and taints from the flags, and checks what kubelet checks.
func (n *Node) startKubelet() error {
	for i := 0; i < len(n.KubeletFlags); i++ {
		flag, value, joined := strings.Cut(n.KubeletFlags[i], "=")
		if !strings.HasPrefix(flag, "-") {
			return fmt.Errorf("kubelet exits: %q is not a flag", flag)
		}
		if !joined && i+1 < len(n.KubeletFlags) && !strings.HasPrefix(n.KubeletFlags[i+1], "-") {
			i++
			value = n.KubeletFlags[i]
		}
		items := strings.FieldsFunc(strings.Trim(value, `"'`), func(r rune) bool { return r == ',' })
		switch flag {
		case "--node-labels":
			for _, item := range items {
				key, value, _ := strings.Cut(item, "=")
				n.Labels[key] = value
			}
		case "--register-with-taints":
			// Kubelet parses each of these and keeps the last, while labels add up.
			if err := checkTaints(n.Taints); err != nil {
				return err
			}
			n.Taints = items
		case "--cluster-dns":
			n.ClusterDNS, _, _ = strings.Cut(value, ",")
		}
	}
	return cmp.Or(checkTaints(n.Taints), CheckLabels(n.Labels))
}

func checkTaints(taints []string) error {
	for _, taint := range taints {
		if !validTaint.MatchString(taint) {
			return fmt.Errorf("kubelet exits: taint %q is malformed", taint)
		}
	}
	return nil
}

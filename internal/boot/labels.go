package boot

import (
	"fmt"
	"regexp"
	"strings"
)

const (
	nameSyntax = `[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?`
	dnsSyntax  = `[a-z0-9]([a-z0-9-]*[a-z0-9])?`
	keySyntax  = `(` + dnsSyntax + `(\.` + dnsSyntax + `)*/)?` + nameSyntax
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
	for _, key := range sortedKeys(labels) {
		if !validLabel.MatchString(key + "=" + labels[key]) {
			return fmt.Errorf("kubelet exits: label %q is malformed", key)
		}
		if reservedLabel.MatchString(key) && !allowedLabel.MatchString(key) {
			return fmt.Errorf("kubelet exits: it may not set the label %q", key)
		}
	}
	return nil
}

func (r *reader) addLabels(value any) {
	labels, _ := value.(table)
	for key, value := range labels {
		r.Labels[key], _ = value.(string)
	}
}

func (r *reader) checkRegistration() {
	r.checkTaints(r.Taints)
	if err := CheckLabels(r.Labels); err != nil {
		r.fail("%v", err)
	}
}

func (r *reader) checkTaints(taints []string) {
	seen := map[string]bool{}
	for _, taint := range taints {
		pair, effect, _ := strings.Cut(taint, ":")
		key, _, _ := strings.Cut(pair, "=")
		if !validTaint.MatchString(taint) {
			r.fail("kubelet exits: taint %q is malformed", key)
		} else if seen[key+":"+effect] {
			r.fail("a node cannot have the taint %q twice with one effect", key)
		}
		seen[key+":"+effect] = true
	}
}

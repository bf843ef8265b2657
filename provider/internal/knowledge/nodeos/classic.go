package nodeos

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
)

// This file has the habits of pulumi-eks 3.9.1 that an adopted stack keeps, because any other byte
// would roll its nodes. Where a habit changes what the user wrote, they get a warning.

var orSecure = ", or " + defaults.Advice + ", which rolls the nodes"

// hasClassicPostBootstrap is true where pulumi-eks wrote nodeUserData: on self-managed groups.
func (r *rendering) hasClassicPostBootstrap() bool {
	return r.Classic && !r.Managed && r.PostBootstrap != ""
}

// classicTaints returns one taint for each key: the last that was given, in the place of the first.
func (r *rendering) classicTaints() []Taint {
	var taints []Taint
	for _, t := range r.Taints {
		i := slices.IndexFunc(taints, func(other Taint) bool { return other.Key == t.Key })
		if i < 0 {
			taints = append(taints, t)
			continue
		}
		r.Warn(inputTaints,
			"has the key %q more than once, and nodes start with only the last; use distinct keys%s", t.Key, orSecure)
		taints[i] = t
	}
	slices.SortStableFunc(taints, func(a, b Taint) int { return input.CompareIndexesFirst(a.Key, b.Key) })
	return taints
}

func (r *rendering) classicKubeletFlags() []string {
	var flags []string
	if r.KubeletArgs != "" {
		flags = strings.Split(r.KubeletArgs, " ")
	}
	// What a shell expands on the node cannot be judged here.
	if words, ok := splitWords(r.KubeletArgs, true); ok && !strings.ContainsAny(r.KubeletArgs, "$`") {
		own, _ := parseFlags(words)
		r.registration().absorb(inputKubelet, own)
		if hasFlag(own, flagTaints) && len(r.Taints) > 0 {
			r.Warn(inputKubelet,
				"--%s is replaced by taints; move these taints there%s", flagTaints, orSecure)
		}
	}
	keys := slices.Sorted(maps.Keys(r.Labels))
	propertyOrder(keys)
	return append(flags, registrationFlags(keys, r.Labels, r.classicTaints())...)
}

func (r *rendering) classicBootstrapCommand(flags []string) string {
	c := r.Cluster
	command := bootstrapPath +
		` --apiserver-endpoint "` + c.Endpoint + `"` +
		` --b64-cluster-ca "` + c.CA + `"` +
		` "` + c.Name + `"`
	if r.BootstrapArgs != "" {
		command += " " + r.BootstrapArgs
	}
	guessable := c.ServiceCIDR == "10.100.0.0/16" || c.ServiceCIDR == "172.20.0.0/16"
	if !guessable && !dnsOptionPattern.MatchString(r.BootstrapArgs+" "+r.KubeletArgs) {
		r.Warn(inputBootstrap, "does not give the cluster's DNS address, "+
			"and bootstrap.sh will guess a wrong one; add --dns-cluster-ip%s", orSecure)
	}
	if len(flags) == 0 {
		return command
	}

	args, special := flags[0], "$`\\'\"<>|&;(){}*?\t\r\n"
	if len(flags) > 1 {
		args, special = "'"+strings.Join(flags, " ")+"'", "'\r\n"
	}
	labels := registrationFlags(slices.Collect(maps.Keys(r.Labels)), r.Labels, nil)
	for _, given := range []input.Value[string]{
		input.Of(r.KubeletArgs, inputKubelet),
		input.Of(strings.Join(labels, ""), inputLabels),
		input.Of(strings.Join(registrationFlags(nil, nil, r.Taints), ""), inputTaints),
	} {
		if strings.ContainsAny(given.V, special) {
			r.Warn(given,
				"has characters that the node's shell will interpret before kubelet sees them; remove them%s", orSecure)
		}
	}
	return command + " " + kubeletArgsOption + " " + args
}

var dnsOptionPattern = regexp.MustCompile(`--(dns-cluster-ip|service-ipv[46]-cidr|cluster-dns)`)

// classicPostBootstrap returns commands that run nodeUserData from a here-document that is not quoted.
func (r *rendering) classicPostBootstrap() string {
	if !r.hasClassicPostBootstrap() {
		return ""
	}
	script, delimiter := r.PostBootstrap, r.GroupName+"-user-data"
	if strings.ContainsAny(script, "$`") || strings.Contains(script, `\\`) {
		r.Warn(inputPost,
			"has $, ` or \\ that the node's shell will expand before the script runs; escape them%s", orSecure)
	}
	if !bareWordPattern.MatchString(delimiter) || slices.Contains(strings.Split(script, "\n"), delimiter) {
		r.Warn(inputPost,
			"is written between two lines made from the group's name, and the shell will not "+
				"find its end there; use preBootstrapUserData%s", orSecure)
	}
	r.warnOfCarriageReturns(inputPost, script)
	return "cat >/opt/user-data <<" + delimiter + "\n" +
		script + "\n" +
		delimiter + "\n" +
		"chmod +x /opt/user-data\n" +
		"/opt/user-data\n"
}

func (r *rendering) warnOfCarriageReturns(at input.Meta, script string) {
	if strings.Contains(script, "\r\n") {
		r.Warn(at, "has Windows line endings (CRLF), which Linux cannot run; save it with LF%s", orSecure)
	}
}

// addClassicPart adds a user's part to AL2023's user data just as it was given.
func (r *rendering) addClassicPart(doc *multipartDoc, at input.Meta, part Part) {
	doc.addUnguarded(part)
	if strings.Contains("\n"+part.Content, "\n--"+nodeadmBoundary) {
		r.Warn(at,
			"has a line that starts with --%s, which ends its MIME part early; change that line%s",
			nodeadmBoundary, orSecure)
	}
	if part.mediaType() != shellType {
		return
	}
	r.warnOfCarriageReturns(at, part.Content)
	if !strings.HasPrefix(part.Content, "#") {
		r.Warn(at,
			"does not start with #!, so cloud-init cannot run it; make #!/bin/bash its first line%s", orSecure)
	}
	if !isASCII(part.Content) {
		r.Warn(at, "has characters outside ASCII, which cloud-init garbles; remove them%s", orSecure)
	}
}

var classicTOML = tomlStyle{
	order:         localeOrder,
	orderInArrays: propertyOrder,
	indent:        "  ",
	ornate:        true,
	quotedHeaders: true,
}

// setClassicRegistration writes labels and taints for Bottlerocket. A table of the user's replaces ours.
func (r *rendering) setClassicRegistration(kubernetes table) {
	if r.KubeletArgs != "" {
		r.Refuse(inputKubelet,
			"is not passed on to Bottlerocket under the classic defaults; use bottlerocketSettings%s", orSecure)
	}
	set := func(at input.Meta, key string, ours table) {
		if _, given := kubernetes[key]; !given {
			kubernetes[key] = ours
		} else if len(ours) > 0 {
			r.Warn(at,
				"is replaced by settings.kubernetes.%s of bottlerocketSettings; keep them all in one place%s",
				key, orSecure)
		}
	}
	if r.Labels != nil {
		set(inputLabels, settingLabels, toTable(r.Labels))
	}
	if r.Taints != nil {
		taints := table{}
		for _, t := range r.classicTaints() {
			taints[t.Key] = t.Value + ":" + t.Effect
		}
		set(inputTaints, settingTaints, taints)
	}
}

package rehearsal

import (
	"regexp"
	"slices"
)

var missingPlugin = regexp.MustCompile(`no resource plugin 'pulumi-resource-([\w-]+)' found`)

var beyondTheSandbox = regexp.MustCompile(`no (resource|language) plugin '|pass --allow-provider |` +
	`(?i:unable to find (resource type|function))`)

// hints add the way out to errors that come of running in the sandbox.
var hints = []struct {
	pattern *regexp.Regexp
	hint    string
}{
	{regexp.MustCompile(`(?i)missing required configuration|missing configuration value`),
		"Take a stack's configuration with --stack, or give the value with --config."},
	{regexp.MustCompile(`organization name must be|unknown stack|no stack named`),
		"Give the outputs of that stack with --stack-reference."},
	{regexp.MustCompile(`(?i)unable to find (resource type|function)`),
		"The sandbox has no schema for this type, which only a YAML program needs. Leave it out of the rehearsal."},
	{regexp.MustCompile(`clusterName.*no (EKS )?cluster|reading EKS Cluster`),
		"If that cluster exists already, name it with --cluster."},
	{regexp.MustCompile(`whose permission sets are`), "If that set exists, name it with --permission-set."},
	{regexp.MustCompile(`but the cluster is in vpc-`), "If those subnets are only assumed, give their VPC with --vpc."},
}

func explain(message string) string {
	if missing := missingPlugin.FindStringSubmatch(message); missing != nil {
		install := "install it first, with `pulumi plugin install resource " + missing[1] + "`"
		if slices.Contains(harmless, missing[1]) {
			return "the provider " + missing[1] + " is missing; " + install
		}
		return refusal(missing[1]).Error() + ", and " + install
	}
	for _, h := range hints {
		if h.pattern.MatchString(message) {
			return message + "\n" + h.hint
		}
	}
	return message
}

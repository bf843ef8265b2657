package daytwo

import (
	"encoding/base64"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// secrets are the values that a program gives as secrets, by a reference such as "${secret.word}".
var secrets = map[string]string{
	"word": "swordfish-alpha", "otherWord": "swordfish-omega",
	"script": "#!/bin/bash\necho swordfish-script\n",
	"type":   "r6i.8xlarge", "otherType": "r6i.12xlarge",
}

// giveaways are what only a secret has.
var giveaways = []string{"swordfish", secrets["type"], secrets["otherType"]}

// markedSecrets has them as the engine takes them.
func markedSecrets() map[string]any {
	marked := map[string]any{}
	for name, value := range secrets {
		marked[name] = map[string]any{sig.Key: sig.Secret, "value": value}
	}
	return marked
}

// leaksIn finds a program's secrets in what a run printed, and in the inputs that --diff would have printed.
func leaksIn(p program, result harness.Result) (leaks []string) {
	if !slices.Contains(references(p), "secret") {
		return nil
	}
	var needles []string
	for _, text := range giveaways {
		needles = append(append(needles, text), inBase64(text)...)
	}
	shows := func(text string) bool {
		return slices.ContainsFunc(needles, func(needle string) bool { return strings.Contains(text, needle) })
	}
	for line := range strings.Lines(result.Printed) {
		if shows(line) {
			leaks = append(leaks, strings.TrimSpace(line))
		}
	}
	for _, step := range result.Steps {
		for input, value := range step.Inputs {
			if shows(encode(value)) {
				leaks = append(leaks, "the input "+input+" of "+step.URN)
			}
		}
	}
	return leaks
}

// inBase64 gives what a text shows as inside something encoded, such as user data, at each of the three offsets.
func inBase64(text string) (forms []string) {
	for skipped := range 3 {
		rest := text[skipped:]
		forms = append(forms, base64.StdEncoding.EncodeToString([]byte(rest[:len(rest)/3*3])))
	}
	return forms
}

// checkSecrets reports the leaks of all runs since the last check.
func (t *trial) checkSecrets() {
	slices.Sort(t.leaks)
	t.report("a secret was printed", slices.Compact(t.leaks)...)
	t.leaks = nil
}

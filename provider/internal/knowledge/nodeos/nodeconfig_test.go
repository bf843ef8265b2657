package nodeos

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

func kubeletPart(kubelet string) []Part { return []Part{nodeConfig("  kubelet: " + kubelet + "\n")} }

func packed(parts []Part) []Part {
	return []Part{{nodeConfigType, base64.StdEncoding.EncodeToString([]byte(parts[0].Content))}}
}

func TestASettingThatWouldBeLostIsRefused(t *testing.T) {
	const flag = "--register-with-taints=b:NoExecute"
	tainted := kubeletPart("{config: {registerWithTaints: [{key: a}]}}")
	limited := kubeletPart("{config: {maxPods: 58}}")
	taints, one := []Taint{{"b", "", "NoSchedule"}}, limited[0].Content
	for name, c := range map[string]struct {
		boot Boot
		says string
	}{
		"configured taints":          {Boot{NodeadmParts: tainted}, ""},
		"beside the group's":         {Boot{NodeadmParts: tainted, Taints: taints}, "other taints replace"},
		"in base64, beside a flag's": {Boot{NodeadmParts: packed(tainted), KubeletArgs: flag}, "other taints replace"},
		"two documents":              {Boot{NodeadmParts: []Part{{nodeConfigType, one + one}}}, "second YAML document"},
		"a closing marker":           {Boot{NodeadmParts: []Part{{nodeConfigType, one + "---\n"}}}, ""},
		"a limit in base64":          {Boot{NodeadmParts: packed(limited)}, ""},
		"beside ours":                {Boot{NodeadmParts: packed(limited), MaxPods: 110}, "as plain text"},
		"base64 of something else":   {Boot{NodeadmParts: packed([]Part{{Content: secret}})}, "not a NodeConfig"},
	} {
		t.Run(name, func(t *testing.T) {
			c.boot.Cluster = testCluster
			_, found := Render(AL2023, c.boot)
			expectProblem(t, found, "nodeadmExtraOptions[0].content", input.Mistake, c.says)
		})
	}
}

func TestReservedCPUsEmptyTheCgroups(t *testing.T) {
	const flag = "--reserved-cpus=0"
	own := kubeletPart("{config: {systemReservedCgroup: '', kubeReservedCgroup: ''}}")
	for name, c := range map[string]struct {
		boot    Boot
		empties bool
	}{
		"a flag":            {Boot{KubeletArgs: flag, Merged: true}, true},
		"a NodeConfig":      {Boot{NodeadmParts: packed(kubeletPart("{config: {reservedSystemCPUs: '0'}}"))}, true},
		"none are reserved": {Boot{KubeletArgs: "--v=2"}, false},
		"pulumi-eks's":      {Boot{KubeletArgs: flag, Classic: true}, false},
		"the user has":      {Boot{KubeletArgs: flag, NodeadmParts: own}, false},
	} {
		c.boot.Cluster = testCluster
		text, found := Render(AL2023, c.boot)
		assert.Empty(t, found, name)
		assert.Equal(t, c.empties, strings.Contains(text, `"--kube-reserved-cgroup="`), name)
	}
}

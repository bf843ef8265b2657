package nodeos

import (
	"strings"
	"testing"
)

// expectError fails unless err mentions says, or is nil when says is empty.
func expectError(t *testing.T, subject any, err error, says string) {
	t.Helper()
	if (err == nil) != (says == "") || err != nil && !strings.Contains(err.Error(), says) {
		t.Errorf("%v: got %v, want %q", subject, err, says)
	}
}

func TestCheckLabel(t *testing.T) {
	for _, c := range []struct{ key, value, selfManaged, managed string }{
		{"example.com/Pool_1", "a.b-c", "", ""},
		{"node.kubernetes.io/lifecycle", "spot", "", ""},
		{"a.kubelet.kubernetes.io/b", "c", "", ""},
		{"topology.kubernetes.io/zone", "a", "", ""},
		{"notk8s.io/a", "b", "", ""},
		{"k8s.io", "b", "", ""},
		{"node-role.kubernetes.io/worker", "a", "will not start", "will not start"},
		{"k8s.io/a", "b", "will not start", "will not start"},
		{"kubernetes.io/os", "linux", "", "reserves"},
		{"eks.amazonaws.com/a", "b", "", "reserves"},
		{"a", "", "", "empty"},
		{"example.com/" + strings.Repeat("a", 63), "b", "", "too long"},
		{strings.Repeat("a", 64), "b", "invalid name", "invalid name"},
		{"a/b/c", "d", "invalid name", "invalid name"},
		{"Example.com/a", "b", "prefix", "prefix"},
		{"a", "b,c=d", "invalid value", "invalid value"},
		{"a", "b\n", "white space", "white space"},
	} {
		expectError(t, c, CheckLabel(c.key, c.value, false), c.selfManaged)
		expectError(t, c, CheckLabel(c.key, c.value, true), c.managed)
	}
}

func TestCheckTaint(t *testing.T) {
	for taint, says := range map[Taint]string{
		{"node-role.kubernetes.io/a", "", "NoSchedule"}: "",
		{"", "a", "NoSchedule"}:                         "invalid name",
		{"a", "b:c", "NoExecute"}:                       "invalid value",
		{"a", "b", ""}:                                  "effect",
		{"a", "b", "NO_SCHEDULE"}:                       "effect",
	} {
		expectError(t, taint, CheckTaint(taint, true), says)
	}
}

func TestParseEffect(t *testing.T) {
	for text, want := range map[string]string{
		"NO_SCHEDULE":       "NoSchedule NO_SCHEDULE",
		" preferNoSchedule": "PreferNoSchedule PREFER_NO_SCHEDULE",
		"no_execute":        "NoExecute NO_EXECUTE",
	} {
		if kubelet, api, err := ParseEffect(text); err != nil || kubelet+" "+api != want {
			t.Errorf("%q: got %s %s %v", text, kubelet, api, err)
		}
	}
	_, _, err := ParseEffect("Sometimes")
	expectError(t, "Sometimes", err, "NoSchedule")
}

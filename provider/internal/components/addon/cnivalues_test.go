package addon

import (
	"encoding/json"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
)

func TestSpellOut(t *testing.T) {
	for given, want := range map[string]string{
		`{"env":{"A":true,"B":1e7,"D":null}}`: `{"env":{"A":"true","B":"10000000","D":null}}`,
		`{"init":{"env":{"A":false}}}`:        `{"init":{"env":{"A":"false"}}}`,
		`{"enableNetworkPolicy":true}`:        `{"enableNetworkPolicy":"true"}`,
		`{"eniConfig":{"create":true}}`:       `{"eniConfig":{"create":true}}`,
	} {
		var values map[string]any
		if err := json.Unmarshal([]byte(given), &values); err != nil {
			t.Fatal(err)
		}
		if got := output.JSON(spellOut(values)); got != want {
			t.Errorf("%s became %s, want %s", given, got, want)
		}
	}
}

func TestLacksENIConfigs(t *testing.T) {
	own := func(create string) string {
		return "configurationValues: {eniConfig: {create: " + create + ", subnets: {us-west-2a: {id: s}}}}"
	}
	inputtest.Values(t, func(w cniWorld) bool {
		cni, _ := w.plan()
		return lacksENIConfigs(cni.Configuration.V)
	}, inputtest.Rows{
		{"", "= false"},
		{"cniCustomNetworkCfg: true", "= true"},
		{"configurationValues: {env: {" + customNetworkVariable + ": true}}", "= true"},
		{"cniCustomNetworkCfg: true, " + own("true"), "= false"},
		{"cniCustomNetworkCfg: true, " + own("false"), "= true"},
	})
}

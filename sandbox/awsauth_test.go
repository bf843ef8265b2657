package sandbox

import (
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
)

func TestRowsMatchWithoutLetterCase(t *testing.T) {
	w := newWorld(t, "")
	w.add(Cluster, w.clusterInputs(Object{"accessConfig": nil}))
	w.addSelfManaged(nil, nil)
	row := access.NodeIdentities[access.LinuxEntry]
	row.RoleARN = strings.Replace(access.WithoutPath(w.nodeRole()), "role/node", "role/NODE", 1)
	w.must(w.AddRow("prod", row))
	w.expect(w.Stranded(), "")

	w.must(w.AddRow("prod", Row{RoleARN: w.AdminARN(), Groups: []string{"system:masters"}}))
	w.must(w.AddRow("prod", Row{RoleARN: w.IAMARN("role/Admin")}))
	if grants := strings.Join(w.Grants(), "\n"); strings.Contains(grants, "system:masters") {
		t.Errorf("a row that a later one hides still grants:\n%s", grants)
	}
}

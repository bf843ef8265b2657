package judge

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
)

func TestTheRuleOfAccess(t *testing.T) {
	const (
		arn, withPath = "arn:aws:iam::111122223333:role/nodes", "arn:aws:iam::111122223333:role/eks/nodes"
		byDNS, byID   = prodNodeConfig, prodNodeConfig + "  featureGates: {InstanceIdNodeName: true}"
		hidden        = "#!/bin/bash\nnodeadm init -c file:///opt/config.yaml"
	)
	row := func(arn, username string) account.Row {
		return account.Row{RoleARN: arn, Username: username, Groups: []string{"system:nodes"}}
	}
	type rows = []account.Row
	for name, c := range map[string]struct {
		userData, entry string
		rows            rows
		want            Outcome
	}{
		"a Linux entry":               {byDNS, linuxEntry, nil, Joins},
		"a person's entry":            {byDNS, "STANDARD", rows{row(arn, dnsNameUser)}, DoesNotJoin},
		"an entry for IDs":            {byDNS, instanceEntry, nil, DoesNotJoin},
		"IDs, and an entry for them":  {byID, instanceEntry, nil, Joins},
		"IDs, and a Linux entry":      {byID, linuxEntry, nil, DoesNotJoin},
		"any name, an entry for IDs":  {hidden, instanceEntry, nil, CannotTell},
		"no entry and no row":         {byDNS, "", nil, DoesNotJoin},
		"a row":                       {byDNS, "", rows{row(arn, dnsNameUser)}, Joins},
		"a row in capitals":           {byDNS, "", rows{row(strings.ToUpper(arn), dnsNameUser)}, Joins},
		"a row with a path":           {byDNS, "", rows{row(withPath, dnsNameUser)}, DoesNotJoin},
		"a row with no group":         {byDNS, "", rows{{RoleARN: arn, Username: dnsNameUser}}, DoesNotJoin},
		"a row for IDs":               {byDNS, "", rows{row(arn, sessionUser)}, DoesNotJoin},
		"a later row for one node":    {byDNS, "", rows{row(arn, dnsNameUser), row(arn, "system:node:a")}, DoesNotJoin},
		"IDs, and a row for them":     {byID, "", rows{row(arn, "system:node:{{SessionNameRaw}}")}, Joins},
		"IDs, and a row for DNS":      {byID, "", rows{row(arn, dnsNameUser)}, DoesNotJoin},
		"any name, and a row for IDs": {hidden, "", rows{row(arn, sessionUser)}, CannotTell},
		"a row that spells a name":    {byDNS, "", rows{row(arn, sessionUser+".ec2.internal")}, CannotTell},
		"any name, a person's row":    {hidden, "", rows{row(arn, "bob")}, DoesNotJoin},
	} {
		site, group := booting(boot.AL2023, c.userData)
		site.Rows, group.Role = account.Known(c.rows), account.Known(account.Role{Name: "nodes", ARN: withPath})
		if group.Entry = account.Known(account.Entry{Type: c.entry}); c.entry == "" {
			group.Entry = account.Absent[account.Entry]()
		}
		findings := Group(site, group, Access)
		assert.Equal(t, c.want, findings.Outcome(), "%s: %v", name, findings)
	}
}

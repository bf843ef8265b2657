package lookup

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

func TestOnlyADenialIsBlamedOnPermissions(t *testing.T) {
	reasons := func(cause string) (all string) {
		for _, problem := range checkUnanswered(input.Path("policies"), errors.New("looking up a policy: "+cause)) {
			all += problem.Reason
		}
		return all
	}
	assert.Contains(t, reasons("api error AccessDenied: no"), "optional permissions")
	assert.Contains(t, reasons("api error UnauthorizedOperation: no"), "optional permissions")
	assert.Equal(t, "was not fully checked, because looking up a policy failed", reasons("Throttling: Rate exceeded"))
	assert.Empty(t, reasons("operation error IAM: GetPolicy, context canceled"))
}

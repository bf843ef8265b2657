package nodeos

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
)

// A doubt about our own user data would warn in every preview, and would hide the user's mistakes.
func TestTheJudgeCanFollowAllThatWeWrite(t *testing.T) {
	for _, f := range families {
		for _, m := range modesOf(f.os) {
			given := everyInput(f.os, m)
			image := boot.Image{OS: boot.OS(f.os), Version: "1.32"}
			node, err := boot.Read(image, mustRender(t, f.os, given))
			require.NoError(t, err, "%s %+v", f.os, m)
			assert.Empty(t, append(append(node.Unseen, node.Unknown...), node.Ignored...), "%s %+v", f.os, m)

			if f.os != Bottlerocket && given.KubeletArgs != "" {
				given.KubeletArgs += " --container-runtime=remote"
				_, err = boot.Read(image, mustRender(t, f.os, given))
				assert.ErrorContains(t, err, "container-runtime", "%s %+v", f.os, m)
			}
		}
	}
}

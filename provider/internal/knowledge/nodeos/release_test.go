package nodeos

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheReleasesOfStockImages(t *testing.T) {
	for _, c := range []struct {
		os                                           OS
		name, description, release, other, otherName string
	}{
		{
			AL2023, "amazon-eks-node-al2023-x86_64-standard-1.33-v20250620",
			"EKS-optimized Kubernetes node (k8s: 1.33.0)",
			"1.33.0-20250620", "1.33.3-20250807", "amazon-eks-node-al2023-x86_64-standard-1.33-v20250807",
		},
		{
			Bottlerocket, "bottlerocket-aws-k8s-1.33-x86_64-v1.42.0-5ed15786", "",
			"1.42.0-5ed15786", "1.43.0-b6ba6ba0", "bottlerocket-aws-k8s-1.33-x86_64-v1.43.0-b6ba6ba0",
		},
	} {
		assert.Equal(t, c.release, ReleaseOf(c.name, c.description))
		assert.Equal(t, c.otherName, c.os.NameOfRelease(c.name, c.other))
		assert.Empty(t, c.os.NameOfRelease(c.name, "*"), "a pattern would find any image")
	}
	assert.Empty(t, ReleaseOf("golden-v20250620", ""))
}

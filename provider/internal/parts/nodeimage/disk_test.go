package nodeimage

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestCheckDiskSize(t *testing.T) {
	type disk struct {
		Size  input.Value[int] `pulumi:"size"`
		Stock AMI              `pulumi:"stock"`
	}
	inputtest.Checks(t, func(d disk) input.Problems { return checkDiskSize(d.Size, d.Stock) }, inputtest.Rows{
		{"size: 20"},
		{"size: 19", "mistake size: at least 20"},
		{"size: 19, stock: UNKNOWN"},
	}.From("stock: {rootDeviceName: a, blockDeviceMappings: [{deviceName: a, ebs: {volume_size: 20}}]}"))
}

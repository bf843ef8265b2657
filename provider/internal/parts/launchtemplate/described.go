package launchtemplate

import (
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// Describe gives the plan the shape in which EC2 would describe it, as far as that decides whether nodes join.
// It also gives the input that names a key for the disks.
func (t Template) Describe() (described input.Value[awsread.Template], key input.Meta) {
	public, key := t.PublicIPAddress, t.VolumeKMSKeyID.Meta
	described = input.Value[awsread.Template]{Meta: input.Join(public, t.EFA, t.interfaces)}
	described.V = awsread.Template{
		PublicAddress: public.IfKnown().Pointer(), Interfaces: len(t.interfaces.V),
		NoMetadata: t.metadata.V.Endpoint.V == "disabled", Reserved: !t.CapacityReservation.Absent(),
	}
	for _, volume := range t.volumes.V {
		if !volume.KMSKeyID.Unknown {
			disk := awsread.Disk{Key: volume.KMSKeyID.V, Encrypted: volume.Encrypted.V}
			described.V.Disks = append(described.V.Disks, disk)
		}
		if volume.KMSKeyID.Given {
			key = input.Join(volume.KMSKeyID, key)
		}
	}
	return described, key
}

// Draft is the user data. Where only the cluster is unknown, it is rendered for a stand-in, so that a first preview
// can judge what the program has written.
func (t Template) Draft(cluster clusterinfo.Info, system input.Value[nodeos.OS]) input.Value[string] {
	own := input.Join(t.whole(), t.group.Document, t.group.Labels, t.group.Taints, system)
	if !t.userData.Unknown || own.Unknown {
		return t.userData.Or("")
	}
	text, _ := nodeos.Render(system.V, planBoot(t.BootOptions, t.group, cluster, system.V).V)
	return input.Of(text, own)
}

package switching

import (
	"slices"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

func (s *oldStack) requireOn(release string) {
	s.t.Helper()
	if got := s.AWSReleases(); !slices.Equal(got, []string{release}) {
		s.t.Fatalf("the resources are on pulumi-aws %q, want %s", got, release)
	}
}

func TestEachReleaseOf4SwitchesInEveryPartition(t *testing.T) {
	t.Parallel()
	for region, by := range map[string]upstream{
		"us-west-2": upstream401, "cn-northwest-1": upstream420, "cn-north-1": upstream430,
		"us-gov-west-1": upstream430, "us-iso-east-1": upstream430,
	} {
		t.Run(region, func(t *testing.T) {
			t.Parallel()
			s := upstreamStack(t, oldCluster{by: by, world: sandbox.Options{Region: region, AWS: schemas.AWS7}})
			s.addSelfManaged()
			s.save()
			s.switchOver(strings.ReplaceAll(with(common), "arn:aws:", "arn:"+s.Cloud.Partition+":"), 2)
			s.requireOn(schemas.AWS7)
			// The second update no longer ignores the roles' trust policies.
			s.RequireSettled()
		})
	}
}

func TestAGuessIsAnnouncedAndTheSettingMendsIt(t *testing.T) {
	t.Parallel()
	s := upstreamStack(t, oldCluster{by: upstream391, world: sandbox.Options{AWS: schemas.AWS7}})
	s.addSelfManaged()
	s.save()
	guessed := s.Preview(with(common))
	if said := strings.Join(guessed.Messages("warning"), "\n"); !strings.Contains(said, "eks:awsVersion 6") {
		t.Errorf("the preview does not name the setting:\n%s", said)
	}

	s.Must(s.SetConfig("eks:awsVersion", 6))
	s.switchOver(with(common), 2)
	s.Must(s.SetConfig("eks:awsVersion", nil))
	s.RequireSettled()
	s.requireOn(schemas.AWS6)
}

func TestTheSDKOfPulumiEKS3KeepsAStackOnV6(t *testing.T) {
	t.Parallel()
	s := upstreamStack(t, oldCluster{by: upstream391, world: sandbox.Options{AWS: schemas.AWS7}})
	s.addSelfManaged()
	s.save()
	s.switchOver(with(common)+"    options: {version: 3.9.1}\n", 2)
	s.requireOn(schemas.AWS6)
}

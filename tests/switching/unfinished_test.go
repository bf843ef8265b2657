package switching

import "testing"

func TestAClusterWhoseFirstUpdateNeverFinishedIsNotTakenForANewOne(t *testing.T) {
	t.Parallel()
	s := upstreamStack(t, oldCluster{})
	s.addSelfManaged()
	s.prod.Outputs = nil
	s.save()
	s.switchOver(with(common), 2)
}

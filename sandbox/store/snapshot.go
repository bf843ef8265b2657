package store

import (
	"maps"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
)

// Snapshot is the whole account at one moment.
type Snapshot struct {
	release    int
	vpcs       []VPC
	subnets    []Subnet
	conditions Conditions
	images     map[string]Image
	records    []Record
	ungrouped  []EC2Instance
	planes     map[string]*ControlPlane
	software   map[string]map[string]bool
}

// Save saves the account. Its clusters keep their endpoints until Close, whatever happens to them.
// It takes the lock itself.
func (s *Store) Save() Snapshot {
	defer s.Lock()()
	saved := Snapshot{
		release:    s.Release,
		ungrouped:  s.Ungrouped,
		vpcs:       slices.Clone(s.VPCs),
		conditions: s.clone(),
		subnets:    slices.Clone(s.Subnets),
		images:     maps.Clone(s.Images),
		planes:     maps.Clone(s.Planes),
		software:   map[string]map[string]bool{},
	}
	for _, records := range s.Live {
		for _, r := range records {
			saved.records = append(saved.records, *r.Clone())
		}
	}
	for name, plane := range s.Planes {
		saved.software[name] = maps.Clone(plane.Software)
		if !plane.saved {
			plane.saved, s.SavedPlanes = true, append(s.SavedPlanes, plane)
		}
	}
	return saved
}

// Load takes back what a snapshot has saved.
func (s *Store) Load(saved Snapshot) {
	for _, plane := range s.Planes {
		plane.Release()
	}
	s.Release, s.Subnets, s.Images = saved.release, slices.Clone(saved.subnets), maps.Clone(saved.images)
	s.Planes, s.Live = maps.Clone(saved.planes), map[kinds.Kind]map[string]*Record{}
	for name, plane := range s.Planes {
		plane.Software = maps.Clone(saved.software[name])
	}
	for _, r := range saved.records {
		s.Put(r.Clone())
	}
	s.Ungrouped, s.VPCs, s.Conditions = saved.ungrouped, slices.Clone(saved.vpcs), saved.conditions.clone()
	s.Calls, s.APICalls, s.watch = nil, 0, watch{}
}

package sandbox

import (
	"maps"
	"slices"
)

// Snapshot is the whole account at one moment.
type Snapshot struct {
	release  int
	subnets  []Subnet
	images   map[string]Image
	records  []record
	planes   map[string]*controlPlane
	software map[string]map[string]bool
}

// Snapshot saves the account. Its clusters keep their endpoints until Close, whatever happens to them.
func (s *Sandbox) Snapshot() Snapshot {
	defer s.lock()()
	saved := Snapshot{
		release:  s.release,
		subnets:  slices.Clone(s.subnets),
		images:   maps.Clone(s.images),
		planes:   maps.Clone(s.planes),
		software: map[string]map[string]bool{},
	}
	for _, records := range s.live {
		for _, r := range records {
			saved.records = append(saved.records, *r.clone())
		}
	}
	for name, plane := range s.planes {
		saved.software[name] = maps.Clone(plane.software)
		if !plane.saved {
			plane.saved, s.savedPlanes = true, append(s.savedPlanes, plane)
		}
	}
	return saved
}

// Restore puts the account back as one of its own snapshots has it, and forgets the calls and losses so far. No
// deployment may be running.
func (s *Sandbox) Restore(saved Snapshot) {
	defer s.lock()()
	for _, plane := range s.planes {
		plane.release()
	}
	s.release, s.subnets, s.images = saved.release, slices.Clone(saved.subnets), maps.Clone(saved.images)
	s.planes, s.live = maps.Clone(saved.planes), map[Kind]map[string]*record{}
	for name, plane := range s.planes {
		plane.software = maps.Clone(saved.software[name])
	}
	for _, r := range saved.records {
		s.put(r.clone())
	}
	s.rewireFor(VPC)
	s.calls, s.apiCalls, s.watch = nil, 0, watch{}
	s.watchAccess()
}

func (r *record) clone() *record {
	copied := *r
	copied.Resource = r.snapshot()
	copied.updates, copied.refreshes = slices.Clip(r.updates), slices.Clip(r.refreshes)
	return &copied
}

// Package store holds all that an account has, with its call log and faults. The packages above it keep no state.
package store

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
)

// Store is one AWS account. What follows Mu is guarded by it.
type Store struct {
	// Region and Partition are those of the account's network.
	Region, Partition string

	DNSSuffix, EC2Principal string
	Account                 string
	Rehearsal               *Rehearsing
	// KubernetesAPI answers a request to a cluster. It takes the lock itself.
	KubernetesAPI    func(*ControlPlane, http.ResponseWriter, *http.Request)
	Patience, Jitter time.Duration
	installed        atomic.Pointer[string]

	Mu           sync.Mutex
	Serial       int
	Release      int
	LastActivity time.Time
	LookupDelay  time.Duration
	VPCs         []VPC
	Subnets      []Subnet
	Images       map[string]Image
	Live         map[kinds.Kind]map[string]*Record
	Planes       map[string]*ControlPlane
	Calls        []Call
	Faults       []*Fault
	APICalls     int
	lastTick     time.Time
	// Sessions has the role of each access key that STS has issued.
	Sessions    map[string]string
	SavedPlanes []*ControlPlane
	watch
	Machines
	Conditions
}

// New makes an empty account. The region decides its partition.
func New(region string) *Store {
	at := slices.IndexFunc(partitions, func(p partition) bool { return strings.HasPrefix(region, p.regionPrefix) })
	found := partitions[at]
	return &Store{
		Region: region, Partition: found.name, DNSSuffix: found.dnsSuffix, EC2Principal: found.ec2Principal,
		Account:  Account,
		Images:   map[string]Image{},
		Live:     map[kinds.Kind]map[string]*Record{},
		Planes:   map[string]*ControlPlane{},
		Sessions: map[string]string{},

		Conditions: newConditions(),
	}
}

// Machines holds what tests have done to instances.
type Machines struct {
	RefreshesStall, KubeletsFail bool
	// Ungrouped are the instances of no group. The slice is replaced, never edited.
	Ungrouped []EC2Instance
}

// Lock takes the sandbox's one lock, and returns what releases it. Whatever takes a Store expects it to be held,
// unless it says otherwise.
func (s *Store) Lock() func() {
	s.Mu.Lock()
	return s.Mu.Unlock
}

// Fresh returns hex digits that no earlier call returned.
func (s *Store) Fresh(length int) string {
	s.Serial++
	return props.Digest(length, s.Serial)
}

// Now is a clock that moves a minute with each reading, so that later things are always newer.
func (s *Store) Now() string {
	s.Serial++
	return time.Date(2026, time.November, 1, 0, s.Serial, 0, 0, time.UTC).Format(time.RFC3339)
}

// Tick is the real time, in the milliseconds of AWS's API, and later at each reading.
func (s *Store) Tick() time.Time {
	s.lastTick = time.UnixMilli(max(time.Now().UnixMilli(), s.lastTick.UnixMilli()+2))
	return s.lastTick
}

func (s *Store) Get(kind kinds.Kind, key string) *Record { return s.Live[kind][key] }

func (s *Store) All(kind kinds.Kind) []*Record {
	return slices.SortedFunc(maps.Values(s.Live[kind]), byKey)
}

func byKey(a, b *Record) int { return cmp.Compare(a.Key, b.Key) }

// Where returns the resources that have a value at path.
func (s *Store) Where(kind kinds.Kind, path string, value any) (found []*Record) {
	has := func(r *Record) bool { return slices.Contains(r.State.All(path), value) }
	if !strings.Contains(path, ".") { // Most are not nested, and need no list for each resource.
		has = func(r *Record) bool { return value != nil && r.State[path] == value }
	}
	for _, r := range s.Live[kind] {
		if has(r) {
			found = append(found, r)
		}
	}
	slices.SortFunc(found, byKey)
	return found
}

func (s *Store) First(kind kinds.Kind, path string, value any) *Record {
	if found := s.Where(kind, path, value); len(found) > 0 {
		return found[0]
	}
	return nil
}

func (s *Store) Put(r *Record) {
	if s.Live[r.Kind] == nil {
		s.Live[r.Kind] = map[string]*Record{}
	}
	s.Live[r.Kind][r.Key] = r
}

// PutForCluster stores something that EKS makes for a cluster.
func (s *Store) PutForCluster(cluster string, kind kinds.Kind, id string, state props.Object) *Record {
	r := &Record{Resource: Resource{Kind: kind, ID: id, State: state.Clone()}, Key: id, Cluster: cluster}
	r.State["id"] = id
	s.Put(r)
	return r
}

// watch is what the sandbox keeps to tell of losses that later changes make good.
type watch struct {
	// HadAccess and HadPermissions are by the id of a group or an instance.
	HadAccess, HadPermissions                   map[string]Standing
	Granted                                     []string
	AccessLosses, PermissionLosses, Revocations []string
}

// Standing is how well off a node is for its access or its permissions. A step down the list is a loss.
type Standing int

// The standings.
const (
	Sound Standing = iota
	Doubtful
	Lacking
)

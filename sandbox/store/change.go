package store

import (
	"slices"
	"strings"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
)

// Change is one creation or update, from its plan to its result.
type Change struct {
	*Store
	Kind     kinds.Kind
	URN      string
	Provider Provider
	// Timeout is in seconds.
	Timeout float64

	// Inputs are the program's. prior is what Pulumi has recorded, and nil for a creation.
	Inputs, Prior props.Object
	// Planned is the state that a preview shows, and edits is how it differs from prior.
	Planned props.Object
	Edits   []Edit

	// Record is the live resource. Its State is nil until a creation has been saved, and next takes its place.
	Record *Record
	Next   props.Object
	// Doomed is the error with which an injected fault will end a creation that AWS has accepted.
	Doomed error
	// StartsNoRefresh means that an injected fault ends an update before it starts an instance refresh.
	StartsNoRefresh bool
}

// KnownPlan is the planned state, less what only AWS can tell.
func (c *Change) KnownPlan() props.Object {
	return props.AsObject(props.Without(map[string]any(c.Planned), func(value any) bool {
		return value == props.Unknown
	}))
}

func (c *Change) RegionalARN(service, resource string) string {
	return c.ARN(service, c.Provider.Region, resource)
}

func (c *Change) Call(op Op) Call {
	timeout := time.Duration(c.Timeout * float64(time.Second))
	return Call{Op: op, Kind: c.Kind, Name: LogicalName(c.URN), Args: c.Inputs, Provider: c.Provider, Timeout: timeout}
}

// Edit is one changed attribute.
type Edit struct {
	Path          []string
	Before, After any
}

func (c *Change) Creating() bool { return c.Prior == nil }

// Touches tells whether the plan changes anything at, above or below one of the paths.
func (c *Change) Touches(paths ...string) bool {
	return slices.ContainsFunc(c.Edits, func(e Edit) bool { return e.Touches(paths...) })
}

func (e Edit) Touches(paths ...string) bool {
	edited := strings.Join(e.Path, ".") + "."
	return slices.ContainsFunc(paths, func(path string) bool {
		return strings.HasPrefix(edited, path+".") || strings.HasPrefix(path+".", edited)
	})
}

// TouchesOtherThan tells whether the plan changes an attribute that is not listed. The region is none of
// the resource's own.
func (c *Change) TouchesOtherThan(keys ...string) bool {
	keys = append(keys, "region")
	return slices.ContainsFunc(c.Edits, func(e Edit) bool { return !slices.Contains(keys, e.Path[0]) })
}

package store

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
)

// Query is one call of a lookup.
type Query struct {
	*Store
	Args     props.Object
	Provider Provider
}

// InRegion finds a resource only for a request that is signed for the region that it was made in.
func (q Query) InRegion(kind kinds.Kind, id string) *Record {
	r := q.Get(kind, id)
	if r == nil || r.State.Has("arn") && !strings.Contains(r.State.Str("arn"), ":"+q.Provider.Region+":") {
		return nil
	}
	return r
}

var ErrNotFound = errors.New("couldn't find resource")

// Read answers a lookup of one resource by its id.
func (q Query) Read(what string, kind kinds.Kind, id string) (props.Object, error) {
	r := q.Get(kind, id)
	if r == nil {
		return nil, fmt.Errorf("reading %s (%s): %w", what, id, ErrNotFound)
	}
	return r.State.Clone(), nil
}

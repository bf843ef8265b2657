package clusters

import (
	"strconv"
	"strings"
)

// Minor returns the 35 of "1.35", and 0 for anything else.
func Minor(version string) int {
	number, _ := strconv.Atoi(strings.TrimPrefix(version, "1."))
	return number
}

// The Kubernetes versions that a new cluster can have, and the last with AL2 images.
const OldestMinor, NewestMinor, LastAL2Minor = 32, 37, 32

// MaxSkew is how many minor versions a node may lag behind the control plane.
const MaxSkew = 3

// DefaultVersion is the Kubernetes version of a cluster that names none.
const DefaultVersion = "1.35"

package store

import (
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
)

// Behaviour is how the provider and AWS treat one kind. Paths are those of Object.
type Behaviour struct {
	// AutoName is the input that gets a generated name when neither it nor its prefix is given.
	AutoName string
	// Patterns, conflicts and ExactlyOne are what the provider checks before it plans.
	Patterns   map[string]*regexp.Regexp
	Conflicts  [][2]string
	ExactlyOne [][]string
	// Defaults apply to an absent input whose block is present.
	Defaults props.Object
	// Computed lists the lists and nested fields that AWS fills in and that keep their value when dropped. The
	// schema tells which other attributes do.
	Computed []string
	// Sticky lists the nested fields that keep their value when dropped, and are otherwise left empty. A "*" pairs
	// the items of a list by their index.
	Sticky []string
	// Sets lists the lists whose order does not count. They may have a "*" too.
	Sets []string
	// Unread lists the inputs that only steer the provider. AWS does not keep them, so an import cannot read them.
	Unread []string
	// DeleteFirst makes a replacement delete the original first, whatever its name.
	DeleteFirst bool
	// Rewires means that the kind shapes a VPC, which is worked out anew after each change.
	Rewires bool

	// Plan refuses or amends a plan.
	Plan func(*Change) error

	// InV7 amends a copy of all this for pulumi-aws v7.
	InV7 func(*Behaviour)

	// ID names a new resource.
	ID func(*Change) string
	// Taken is the error code for a second resource with the same id. Without one, the second takes over.
	Taken string
	// Save checks a creation or an update as AWS does, and completes change.next.
	Save func(*Change) error
	// Await says what a saved resource is still waiting for.
	Await func(*Change) error
	// Remove refuses a deletion, or does what AWS does along with it.
	Remove func(*Store, *Record) error
}

// Below returns the paths of some fields of a block.
func Below(block string, fields ...string) []string {
	for i, field := range fields {
		fields[i] = block + "." + field
	}
	return fields
}

// IDFrom names a resource after some of its attributes.
func IDFrom(separator string, paths ...string) func(*Change) string {
	return func(c *Change) string {
		parts := make([]string, len(paths))
		for i, path := range paths {
			parts[i] = c.Next.Str(path)
		}
		return strings.Join(parts, separator)
	}
}

// FreshID names a resource as EC2 does.
func FreshID(prefix string) func(*Change) string {
	return func(c *Change) string { return prefix + "-" + c.Fresh(17) }
}

var AnyARN = props.Matching(`arn:aws(-[a-z]+)*:[a-z0-9-]+:[a-z0-9-]*:(aws|\d{12})?:.+`)

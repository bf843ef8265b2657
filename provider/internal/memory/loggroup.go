package memory

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// LogOrigin says how a log group came into the stack.
type LogOrigin string

// A log group was created by this plugin, or was there before. An earlier release did not record which.
const (
	Created    LogOrigin = "created"
	Imported   LogOrigin = "imported"
	Unrecorded LogOrigin = "unrecorded"
)

// LogGroup is what was settled when a Cluster first had a log group of some name.
type LogGroup struct {
	Origin LogOrigin
	// Suffix ends the name of its resource.
	Suffix string
	// Hold is for the log group to depend on, so that it outlasts the log group.
	Hold []urn.URN
}

// LogGroupNamed keeps the first description that it is offered, until the log group has another name.
func LogGroupNamed(cluster string, name input.Value[string], offer LogGroup) Hold[LogGroup] {
	hold := firstValue(cluster+"-logGroupOrigin", name, input.Of(string(offer.Origin)+","+offer.Suffix))
	return parsed(hold, func(kept input.Value[string]) LogGroup {
		if !kept.Known() {
			return offer
		}
		origin, suffix, _ := strings.Cut(kept.V, ",")
		return LogGroup{Origin: LogOrigin(origin), Suffix: suffix, Hold: kept.Deps}
	})
}

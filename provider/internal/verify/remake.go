package verify

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Failures counts the times that EKS has accepted a child's creation and then failed it, given the ARN of the one
// that has failed now, if any. It spells the count as the end of a replacement trigger, so each failure is made again.
// Unlike the engine's own mark of a failed creation, that outlasts a refresh.
func Failures(s *component.Scope, child string, failed input.Value[string]) string {
	field := state.Failures.Of(child)
	all := input.NonEmpty(input.Distinct(input.Concat(field.Last(s), input.List(failed.IfKnown()))))
	field.Set(s, all)
	if all.Absent() {
		return ""
	}
	return fmt.Sprint(" failures=", len(all.V))
}

// FindAttempt reads the outputs of a child that the last update may have failed to create. They are absent if that
// update finished.
func FindAttempt[T any](s *component.Scope, token, child string) T {
	var outputs property.Map
	if state.IsUnsettled(s) {
		outputs = s.SavedChild(token, child)
	}
	return input.Read[T](property.New(outputs))
}

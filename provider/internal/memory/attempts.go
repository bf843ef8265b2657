package memory

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// Attempts is what became of a managed group's updates.
type Attempts struct {
	// Failures counts the groups that EKS accepted and then failed.
	Failures int
	// Begun means that an earlier update asked the same of EKS.
	Begun bool
	// Skipped means that --target left the Hold out of this update, and so presumably the group too.
	Skipped bool
}

// AttemptsPart is the Hold of a group's attempts. Its key is a digest of what is known, when it is offered, of what
// will be asked of EKS. It is filled in afterwards: with a digest of all that was asked, and those of the failed ARNs.
func AttemptsPart(group string, key input.Value[string]) Part {
	return Part{group + "-attempts", properties{Key: key}}
}

// RecallAttempts reads that Hold, and writes this attempt into it.
func RecallAttempts(s *component.Scope, asked input.Value[string], failedARNs []string) Attempts {
	hold := AttemptsPart(s.Name, asked)
	held := register(s, hold.name, hold.offer)
	attempts, next := planAttempts(held.offer.Key, held.kept, asked, failedARNs)
	isNews := !attempts.Begun || len(next.Seen.V) > len(held.kept.Seen.V)
	// A preview writes too, with its unknowns, since a saved plan must show the write.
	canWrite := next.Key.Given && (s.Preview() || next.Key.Known() && asked.Known())
	if isNews && canWrite && !attempts.Skipped {
		held.write(next)
	}
	return attempts
}

func planAttempts(
	key input.Value[string], kept properties, asked input.Value[string], failedARNs []string,
) (attempts Attempts, next properties) {
	attempts = Attempts{Begun: input.Equal(kept.Value, asked), Skipped: input.Differ(kept.Key, key)}
	failed := slices.Clone(kept.Seen.V)
	for _, arn := range failedARNs {
		if !attempts.Skipped && !slices.Contains(failed, Digest(arn)) {
			failed = append(failed, Digest(arn))
		}
	}
	slices.Sort(failed)
	attempts.Failures = len(failed)
	return attempts, properties{Key: kept.Key, Value: asked, Seen: input.NonEmpty(input.Of(failed))}
}

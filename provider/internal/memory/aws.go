package memory

import "github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"

// AWSMajor is the note of the major version of pulumi-aws that a component's resources were last updated with.
var AWSMajor = Note[Text]{"awsMajor"}

// AWSVersion keeps that version from before the first resource is touched, so that it outlasts a failed update.
// A version that is asked for overrules the one that is kept.
func AWSVersion(owner string, asked, otherwise input.Value[string]) Hold[input.Value[string]] {
	return firstValue(owner+"-awsVersion", asked, input.First(asked, otherwise))
}

// Principal is the note of the service principal that a role was found to trust, where we would spell it otherwise.
func Principal(role string) Note[Text] { return Note[Text]{role + "-principal"} }

// AddonNamespace is the note of the namespace that the program gave an add-on.
var AddonNamespace = Note[Text]{"namespace"}

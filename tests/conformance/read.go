//go:build conformance

package conformance

import (
	"errors"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// Invoke is one call of a data source, in Pulumi's names.
type Invoke struct {
	Token string
	Args  sandbox.Object
}

// Answer is a data source's result, in which sensitive values are secrets, or its error.
type Answer struct {
	Result   sandbox.Object
	Err      error
	Warnings []string
}

// Read runs data sources.
func (p *Provider) Read(invokes []Invoke) []Answer {
	batch := map[int]declaration{}
	for i, invoke := range invokes {
		typeName, s := p.typeOf(invoke.Token)
		batch[i] = declaration{"data", typeName, s.configuration(invoke.Args)}
	}
	answers := make([]Answer, len(invokes))
	for i, read := range p.planEach(batch) {
		if answers[i].Warnings = read.Warnings; len(read.Errors) > 0 {
			answers[i].Err = errors.New(strings.Join(read.Errors, "\n"))
			continue
		}
		_, s := p.typeOf(invokes[i].Token)
		result := s.pulumi(pulumiAWS().Functions[invokes[i].Token].ReturnType.ObjectTypeSpec.Properties, read.After)
		for property, value := range result {
			if _, field := s.field(property); field.sensitive {
				result[property] = object{sig.Key: sig.Secret, "value": value}
			}
		}
		answers[i].Result = result
	}
	return answers
}

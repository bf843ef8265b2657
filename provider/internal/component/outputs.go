package component

import "github.com/pulumi/pulumi/sdk/v3/go/pulumi"

// SetOutputs replaces the outputs that the state has for a child. Only the first call counts.
func (c Child) SetOutputs(outputs pulumi.Map) {
	if c.resource != nil && c.scope.Err() == nil {
		c.scope.Fail(c.scope.Ctx.RegisterResourceOutputs(c.resource, outputs))
	}
}

// Status shows progress beside the component, until the next status replaces it.
func (s *Scope) Status(text string) {
	s.Fail(s.Ctx.Log.Info(text, &pulumi.LogArgs{Resource: s.self.resource, Ephemeral: true}))
}

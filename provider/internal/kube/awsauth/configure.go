package awsauth

import (
	"context"
	"encoding/json"
	"errors"

	p "github.com/pulumi/pulumi-go-provider"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
)

// settingsKey is the key of the eks provider's configuration that holds an AWS provider's settings, as JSON.
// Only the plugin writes it, so the schema leaves it out.
const settingsKey = "awsSettings"

// Configure takes the settings that this provider's claims sign their tokens with.
func (c *Claim) Configure(_ context.Context, req p.ConfigureRequest) error {
	given := req.Args.Get(settingsKey)
	if !given.IsString() {
		return nil
	}
	c.aws = new(awsread.Settings)
	if json.Unmarshal([]byte(given.AsString()), c.aws) != nil {
		// The decoder's error can quote a key.
		return errors.New(settingsKey + " is malformed; only the plugin should set it")
	}
	return nil
}

// DiffConfig updates a provider that has settings, for new ones or a new release. It never replaces a provider:
// that would replace its claims, and the resources in which components keep their state.
func DiffConfig(_ context.Context, req p.DiffRequest) (p.DiffResponse, error) {
	changed := map[string]p.PropertyDiff{}
	for _, key := range []string{settingsKey, "version"} {
		if !req.Inputs.Get(settingsKey).IsNull() && !req.State.Get(key).Equals(req.Inputs.Get(key)) {
			changed[key] = p.PropertyDiff{Kind: p.Update, InputDiff: true}
		}
	}
	return p.DiffResponse{HasChanges: len(changed) > 0, DetailedDiff: changed}, nil
}

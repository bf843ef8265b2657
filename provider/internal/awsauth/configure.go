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

// DiffConfig updates the provider for new settings, and never replaces it. That would replace its claims,
// and the resources in which components keep their state.
func DiffConfig(_ context.Context, req p.DiffRequest) (p.DiffResponse, error) {
	if req.State.Get(settingsKey).Equals(req.Inputs.Get(settingsKey)) {
		return p.DiffResponse{}, nil
	}
	changed := map[string]p.PropertyDiff{settingsKey: {Kind: p.Update, InputDiff: true}}
	return p.DiffResponse{HasChanges: true, DetailedDiff: changed}, nil
}

package awsauth

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi-go-provider/middleware"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/kubeapi"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Token is the Pulumi type of a Claim.
const Token = "eks:index:AwsAuthClaim"

// Claim is the custom resource that keeps some rows in aws-auth.
//
// Its owner must be unique among the claims on a cluster: a new claim replaces any that has the same
// owner. With takeOver it owns its rows, whoever wrote them first. Without, it shares a row that is
// already there, and leaves that row behind.
type Claim struct {
	// aws is nil unless the provider has been configured with settings.
	aws *awsread.Settings
}

var _ middleware.CustomResource = Claim{}

// Check refuses inputs of the wrong shape.
func (c Claim) Check(_ context.Context, req p.CheckRequest) (p.CheckResponse, error) {
	_, failures := c.decode("", req.Inputs)
	return p.CheckResponse{Inputs: req.Inputs, Failures: failures}, nil
}

// Diff compares the inputs with the state alone. Only another cluster replaces the claim.
func (c Claim) Diff(_ context.Context, req p.DiffRequest) (p.DiffResponse, error) {
	old, err := c.decodeValid(req.ID, req.State)
	if err != nil {
		return p.DiffResponse{}, err
	}
	diffs := map[string]p.PropertyDiff{}
	for _, name := range old.Drift {
		diffs[name] = p.PropertyDiff{Kind: p.Update}
	}
	for _, field := range input.Fields(reflect.TypeFor[Inputs]()) {
		name := field.Name
		switch was, now := req.State.Get(name), req.Inputs.Get(name); {
		case was.Equals(now):
		case name == "cluster" && now.IsString() && now.AsString() != old.Cluster.V:
			diffs[name] = p.PropertyDiff{Kind: p.UpdateReplace, InputDiff: true}
		case was.IsNull():
			diffs[name] = p.PropertyDiff{Kind: p.Add, InputDiff: true}
		case now.IsNull():
			diffs[name] = p.PropertyDiff{Kind: p.Delete, InputDiff: true}
		default:
			diffs[name] = p.PropertyDiff{Kind: p.Update, InputDiff: true}
		}
	}
	if len(diffs) == 0 {
		unchangedClaims.Store(req.ID, old)
	}
	return p.DiffResponse{HasChanges: len(diffs) > 0, DetailedDiff: diffs}, nil
}

// Create writes the rows, and gives a new cluster's endpoint time to come up.
func (c Claim) Create(ctx context.Context, req p.CreateRequest) (p.CreateResponse, error) {
	if req.DryRun {
		return p.CreateResponse{Properties: req.Properties}, nil
	}
	s, err := c.decodeValid(rand.Text()[:12], req.Properties)
	if err != nil {
		return p.CreateResponse{}, err
	}
	wait := timeouts.knownEndpoint
	if !s.PrivateEndpoint.V {
		wait = timeouts.newEndpoint
	}
	written, err := apply(ctx, s, change{after: &s.entry}, deadline{req.Timeout, wait})
	if err != nil {
		return p.CreateResponse{}, err
	}
	return p.CreateResponse{ID: s.entry.ID, Properties: state(req.Properties, written)}, nil
}

// Read lists in the state the inputs whose rows are missing or altered, so that the next update repairs them.
// It never reports the claim as gone: the cluster may only be out of reach.
func (c Claim) Read(ctx context.Context, req p.ReadRequest) (p.ReadResponse, error) {
	s, err := c.decodeValid(req.ID, req.Properties)
	if err != nil {
		return p.ReadResponse{}, fmt.Errorf("a claim can be refreshed, but not imported: %w", err)
	}
	var live configMap
	brief := deadline{endpoint: timeouts.refresh}
	err = withClient(ctx, s, brief, func(ctx context.Context, api *kubeapi.Client) (err error) {
		live, err = get(ctx, api)
		return err
	})
	response := p.ReadResponse{ID: req.ID, Properties: req.Properties, Inputs: req.Inputs}
	if errors.Is(err, kubeapi.ErrUnreachable) {
		warn(ctx, "aws-auth was not checked for drift: "+err.Error())
		return response, nil
	}
	if err != nil {
		return p.ReadResponse{}, err
	}
	repair, err := merge(live.contents, change{before: &s.entry, after: &s.entry})
	if errors.Is(err, errRowTaken) {
		warn(ctx, err.Error())
		repair.edited, err = []string{roles.input}, nil
	}
	response.Properties = withTexts(req.Properties, outputDrift, repair.edited, false)
	return response, err
}

// Update moves the claim to its new rows and owner in one write.
func (c Claim) Update(ctx context.Context, req p.UpdateRequest) (p.UpdateResponse, error) {
	if req.DryRun {
		return p.UpdateResponse{Properties: req.Inputs}, nil
	}
	old, oldErr := c.decodeValid(req.ID, req.State)
	s, err := c.decodeValid(req.ID, req.Inputs.Set(outputFound, req.State.Get(outputFound)))
	if err := errors.Join(oldErr, err); err != nil {
		return p.UpdateResponse{}, err
	}
	edit := change{before: &old.entry, after: &s.entry}
	written, err := apply(ctx, s, edit, deadline{req.Timeout, timeouts.knownEndpoint})
	// Making the endpoint private is itself an update of the claim, and must not fail for good.
	mayWait := len(old.Drift) == 0 && old.connection.Server() == s.connection.Server() && canWait(old.entry, s.entry)
	if errors.Is(err, kubeapi.ErrUnreachable) && mayWait {
		warn(ctx, "aws-auth was left as it is, since no row had to be added and nobody's access revoked: "+err.Error())
		written, err = s.entry, nil
	}
	if err != nil {
		return p.UpdateResponse{}, err
	}
	return p.UpdateResponse{Properties: state(req.Inputs, written)}, nil
}

// Delete revokes the rows that no other claim lists.
func (c Claim) Delete(ctx context.Context, req p.DeleteRequest) error {
	s, err := c.decodeValid(req.ID, req.Properties)
	if err != nil {
		return err
	}
	_, err = apply(ctx, s, change{before: &s.entry}, deadline{req.Timeout, timeouts.knownEndpoint})
	switch {
	case err == nil, errors.Is(err, context.Canceled):
		return err
	case errors.Is(err, kubeapi.ErrUnreachable) && canWait(s.entry, entry{}):
		warn(ctx, "the node rows were left in aws-auth: "+err.Error())
		return nil
	default:
		return fmt.Errorf("access was not revoked: %w.\nIf the cluster no longer exists or no longer reads aws-auth, "+
			"drop the claim with `pulumi state delete '%s'`", err, req.Urn)
	}
}

// canWait reports whether going from one claim to the other does no more than drop node rows.
func canWait(from, to entry) bool {
	for _, s := range sections {
		covers := func(e entry, row claimedRow) bool {
			same := func(r claimedRow) bool { return r.key() == row.key() && r.grantsSameAs(row.Row) }
			return slices.ContainsFunc(e.rows(s), same)
		}
		if slices.ContainsFunc(to.rows(s), func(r claimedRow) bool { return !covers(from, r) }) ||
			slices.ContainsFunc(from.rows(s), func(r claimedRow) bool { return r.nodeKind() == "" && !covers(to, r) }) {
			return false
		}
	}
	return true
}

// apply reads, merges and writes until the write meets no conflict. It returns the claim as written.
func apply(ctx context.Context, s spec, c change, d deadline) (entry, error) {
	unchangedClaims.Delete(s.entry.ID)
	var result outcome
	err := withClient(ctx, s, d, func(ctx context.Context, api *kubeapi.Client) error {
		live, err := get(ctx, api)
		if err != nil {
			return err
		}
		// Asked after the read, so that a claim whose deletion it shows is not brought back.
		c.others = unchangedClaimsOn(s)
		if result, err = merge(live.contents, c); err != nil || result.equal(live.contents) {
			return err
		}
		return put(ctx, api, live, result.contents)
	})
	if err != nil {
		return entry{}, err
	}
	for _, warning := range result.warnings {
		warn(ctx, warning)
	}
	return result.written, nil
}

// warn reaches the engine even when the operation's time has run out.
func warn(ctx context.Context, message string) {
	p.GetLogger(context.WithoutCancel(ctx)).Warning(message)
}

// unchangedClaims remembers the claims that the engine has found unchanged in this run.
//
// If someone has wiped the ledger, a claim's own state cannot say who shares its rows. The engine
// compares every resource that stays before it deletes any, so these claims can, and removing one
// group does not cut off the others on its role.
var unchangedClaims sync.Map // claim ID to spec

func unchangedClaimsOn(s spec) (entries []entry) {
	for _, value := range unchangedClaims.Range {
		if claim := value.(spec); claim.connection == s.connection && claim.Cluster.V == s.Cluster.V {
			entries = append(entries, claim.entry)
		}
	}
	return entries
}

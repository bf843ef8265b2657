package awsread

import (
	"context"
	"fmt"

	"github.com/aws/aws-sdk-go-v2/service/eks"
	"github.com/aws/aws-sdk-go-v2/service/eks/types"
)

// The categories of insights that bear on a change of version.
const (
	UpgradeReadiness  = string(types.CategoryUpgradeReadiness)
	RollbackReadiness = string(types.CategoryRollbackReadiness)
)

// Insight is one of EKS's checks of a cluster. Its status is PASSING, WARNING, ERROR or UNKNOWN.
type Insight struct {
	Name   string `json:"name"`
	Status string `json:"status"`
	Reason string `json:"reason"`
}

// Insights lists those of a category and a version of Kubernetes. Either may be "", for any.
func (c *Client) Insights(ctx context.Context, cluster, category, version string) ([]Insight, error) {
	filter := &types.InsightsFilter{}
	if category != "" {
		filter.Categories = []types.Category{types.Category(category)}
	}
	if version != "" {
		filter.KubernetesVersions = []string{version}
	}
	return allPages(func(token *string) (found []Insight, next *string, err error) {
		in := &eks.ListInsightsInput{ClusterName: &cluster, Filter: filter, NextToken: token}
		page, err := call(ctx, c, c.eks.ListInsights, in)
		for _, summary := range value(page).Insights {
			state := value(summary.InsightStatus)
			found = append(found, Insight{clean(value(summary.Name)), clean(state.Status), clean(value(state.Reason))})
		}
		return found, value(page).NextToken, err
	})
}

// AddonNames lists the add-ons that a cluster has.
func (c *Client) AddonNames(ctx context.Context, cluster string) ([]string, error) {
	return allPages(func(token *string) (names []string, next *string, err error) {
		page, err := call(ctx, c, c.eks.ListAddons, &eks.ListAddonsInput{ClusterName: &cluster, NextToken: token})
		for _, name := range value(page).Addons {
			names = append(names, clean(name))
		}
		return names, value(page).NextToken, err
	})
}

// maxPages ends a listing whose tokens lead in a circle.
const maxPages = 100

func allPages[T any](read func(token *string) ([]T, *string, error)) (all []T, err error) {
	var token *string
	for range maxPages {
		var items []T
		if items, token, err = read(token); err != nil {
			return nil, err
		}
		if all = append(all, items...); value(token) == "" {
			return all, nil
		}
	}
	return nil, fmt.Errorf("AWS's list has more than %d pages", maxPages)
}

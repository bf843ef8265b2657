package server

import (
	"context"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/kubernetes"
)

// DiffConfig replaces a provider, and so all that it manages, when it may point at another region or cluster.
func (p *Provider) DiffConfig(_ context.Context, req *rpc.DiffRequest) (*rpc.DiffResponse, error) {
	olds, news := decodeConfig(req.GetOlds()), decodeConfig(req.GetNews())
	cause := movedRegion(olds, news)
	if p.Pkg == "kubernetes" {
		cause = MovedCluster(olds, news)
	}
	if cause == "" {
		return &rpc.DiffResponse{}, nil
	}
	return &rpc.DiffResponse{Changes: rpc.DiffResponse_DIFF_SOME, Replaces: []string{cause}}, nil
}

func movedRegion(olds, news props.Object) string {
	if olds.Has("region") && news.Has("region") && olds["region"] != news["region"] {
		return "region"
	}
	return ""
}

// MovedCluster is pulumi-kubernetes's rule. A clusterIdentifier decides alone, but only once both sides have one.
// Otherwise every field of the kubeconfig's cluster counts, its proxy and its certificate authority too.
func MovedCluster(olds, news props.Object) string {
	const identifier = "clusterIdentifier"
	was, is := kubernetes.KubeconfigCluster(olds), kubernetes.KubeconfigCluster(news)
	switch {
	case olds.Has(identifier) && olds[identifier] == news[identifier]:
		return ""
	case olds.Has(identifier) && news.Has(identifier):
		return identifier
	case news["kubeconfig"] == props.Unknown, was != nil && is != nil && props.Encode(was) != props.Encode(is):
		return "kubeconfig"
	}
	return ""
}

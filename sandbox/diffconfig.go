package sandbox

import (
	"context"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

// DiffConfig replaces a provider, and so all that it manages, when it may point at another region or cluster.
func (p *server) DiffConfig(_ context.Context, req *rpc.DiffRequest) (*rpc.DiffResponse, error) {
	olds, news := decodeConfig(req.GetOlds()), decodeConfig(req.GetNews())
	cause := movedRegion(olds, news)
	if p.pkg == "kubernetes" {
		cause = movedCluster(olds, news)
	}
	if cause == "" {
		return &rpc.DiffResponse{}, nil
	}
	return &rpc.DiffResponse{Changes: rpc.DiffResponse_DIFF_SOME, Replaces: []string{cause}}, nil
}

func movedRegion(olds, news Object) string {
	if olds.Has("region") && news.Has("region") && olds["region"] != news["region"] {
		return "region"
	}
	return ""
}

// movedCluster is pulumi-kubernetes's rule. A clusterIdentifier decides alone, but only once both sides have one.
// Otherwise every field of the kubeconfig's cluster counts, its proxy and its certificate authority too.
func movedCluster(olds, news Object) string {
	const identifier = "clusterIdentifier"
	was, is := kubeconfigCluster(olds), kubeconfigCluster(news)
	switch {
	case olds.Has(identifier) && olds[identifier] == news[identifier]:
		return ""
	case olds.Has(identifier) && news.Has(identifier):
		return identifier
	case news["kubeconfig"] == unknown, was != nil && is != nil && encode(was) != encode(is):
		return "kubeconfig"
	}
	return ""
}

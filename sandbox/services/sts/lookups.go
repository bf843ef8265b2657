package sts

import (
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func GetPartition(q store.Query) (props.Object, error) {
	return props.Object{
		"id":               q.Partition,
		"partition":        q.Partition,
		"dnsSuffix":        q.DNSSuffix,
		"reverseDnsPrefix": q.ReverseDomain(),
	}, nil
}

func GetRegion(q store.Query) (props.Object, error) {
	return props.Object{"name": q.Provider.Region, "endpoint": "ec2." + q.Provider.Region + "." + q.DNSSuffix}, nil
}

func GetCallerIdentity(q store.Query) (props.Object, error) {
	session := sessionOf(q.Store, q.Provider.Principal)
	return props.Object{"id": q.Account, "accountId": q.Account, "arn": session, "userId": sessionUserID}, nil
}

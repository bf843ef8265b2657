package main

import (
	"fmt"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// languages configures the SDK generators. No package takes a name of pulumi-eks's, and each allows pulumi-aws v6
// beside v7 if its language can: the plugin refers to resources by URN, whichever version made them.
func languages() map[string]schema.RawMessage {
	return map[string]schema.RawMessage{
		"nodejs": []byte(`{
			"packageName": "pulumi-eks-go", "respectSchemaVersion": true, "typescriptVersion": "^5.4.0",
			"dependencies": {"@pulumi/pulumi": "^3.142.0"},
			"peerDependencies": {"@pulumi/aws": "^6.79.1 || ^7.0.0", "@pulumi/kubernetes": "^4.19.0"}}`),
		"python": []byte(`{
			"packageName": "pulumi_eks_go", "respectSchemaVersion": true, "liftSingleValueMethodReturns": true,
			"inputTypes": "classes-and-dicts", "pyproject": {"enabled": true},
			"requires": {"pulumi-aws": ">=6.79.1,<8.0.0", "pulumi-kubernetes": ">=4.19.0,<5.0.0"}}`),
		"go": fmt.Appendf(nil, `{
			"importBasePath": "%s/sdk/go/v2/eks", "respectSchemaVersion": true, "liftSingleValueMethodReturns": true,
			"generateResourceContainerTypes": true, "internalModuleName": "utilities"}`, module),
		"csharp": []byte(`{
			"rootNamespace": "PulumiEksGo", "respectSchemaVersion": true, "liftSingleValueMethodReturns": true,
			"packageReferences": {
				"Pulumi": "3.*", "Pulumi.Aws": "[6.79.1,8.0.0)", "Pulumi.Kubernetes": "[4.19.0,5.0.0)"}}`),
		"java": []byte(`{
			"basePackage": "io.github.pulumieksgo.pulumieksgo",
			"dependencies": {"com.pulumi:aws": "6.83.0", "com.pulumi:kubernetes": "4.0.0"}}`),
	}
}

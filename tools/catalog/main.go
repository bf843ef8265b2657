// Command catalog lists the inputs and outputs of the common resources and lookups of pulumi-aws and
// pulumi-kubernetes, for those that the sandbox does not model.
//
//	go run ./tools/catalog sandbox/schemas/catalog.json
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

// services are those of pulumi-aws that programs commonly have beside a cluster.
var services = strings.Fields(`. acm amp apigatewayv2 autoscaling backup cloudfront cloudtrail cloudwatch cognito
	dynamodb ebs ec2 ec2transitgateway ecr ecrpublic efs eks elasticache iam identitystore kinesis kms lambda lb
	msk opensearch organizations rds route53 s3 secretsmanager ses sns sqs ssm ssoadmin vpc wafv2`)

// groups are the API groups of Kubernetes, at their stable versions.
var groups = strings.Fields(`admissionregistration/v1 apiextensions/v1 apps/v1 autoscaling/v2 batch/v1 core/v1
	helm/v3 helm/v4 kustomize/v2 networking/v1 node/v1 policy/v1 rbac/v1 scheduling/v1 storage/v1 yaml/v2`)

func main() {
	log.SetFlags(0)
	entries := map[string]schemas.Entry{}
	for _, sdk := range []struct {
		module, root string
		folders      []string
	}{
		{"github.com/pulumi/pulumi-aws/sdk/v6", "go/aws", services},
		{"github.com/pulumi/pulumi-kubernetes/sdk/v4", "go/kubernetes", groups},
	} {
		dir, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", sdk.module).Output()
		if err != nil {
			log.Fatalf("finding %s: %v", sdk.module, err)
		}
		for _, folder := range sdk.folders {
			source, err := readSource(filepath.Join(strings.TrimSpace(string(dir)), sdk.root, folder))
			if err != nil {
				log.Fatal(err)
			}
			maps.Copy(entries, source.entries())
		}
	}
	addV7(entries)
	if err := os.WriteFile(os.Args[1], []byte(oneToALine(entries)), 0o644); err != nil {
		log.Fatal(err)
	}
}

// addV7 adds the region that v7 gives everything, and the names of S3's resources without their V2.
func addV7(entries map[string]schemas.Entry) {
	for _, token := range slices.Sorted(maps.Keys(entries)) {
		entry := entries[token]
		if schemas.IsRegional(token) {
			entry.Inputs += " region"
		}
		entries[token] = entry
	}
	for _, token := range slices.Sorted(maps.Keys(entries)) {
		if plain := strings.ReplaceAll(token, "V2", ""); strings.HasPrefix(token, "aws:s3/") && plain != token {
			renamed := entries[token]
			renamed.Inputs += " " + entries[plain].Inputs
			renamed.Outputs = maps.Clone(renamed.Outputs)
			maps.Copy(renamed.Outputs, entries[plain].Outputs)
			entries[plain] = renamed
		}
	}
}

func oneToALine(entries map[string]schemas.Entry) string {
	var lines []string
	for _, token := range slices.Sorted(maps.Keys(entries)) {
		text, _ := json.Marshal(entries[token]) // Strings, lists and maps always encode.
		lines = append(lines, fmt.Sprintf("%q: %s", token, text))
	}
	return "{\n" + strings.Join(lines, ",\n") + "\n}\n"
}

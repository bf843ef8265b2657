package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

// loader gives the generators our schema and those that it refers to, so that they download no plugin.
type loader map[string]*schema.Package

func newLoader(schemaText []byte, aws string) (loader, error) {
	var own schema.PackageSpec
	if err := json.Unmarshal(schemaText, &own); err != nil {
		return nil, err
	}
	l := loader{}
	for _, spec := range []schema.PackageSpec{schemas.AWS(aws), schemas.Kubernetes(), own} {
		bound, err := l.bind(spec)
		if err != nil {
			return nil, err
		}
		l[spec.Name] = bound
	}
	return l, nil
}

// referringTo makes our schema refer to a release of pulumi-aws. The first major version of our Go module is for v6.
func referringTo(aws string, schemaText []byte) []byte {
	if !schemas.IsV7(aws) {
		schemaText = bytes.ReplaceAll(schemaText, []byte("/sdk/go/v2/eks"), []byte("/sdk/go/eks"))
	}
	return bytes.ReplaceAll(schemaText, []byte("/aws/v"+schemas.AWS7+"/"), []byte("/aws/v"+aws+"/"))
}

func (l loader) bind(spec schema.PackageSpec) (*schema.Package, error) {
	bound, diagnostics, err := schema.BindSpec(spec, l, schema.ValidationOptions{})
	if diagnostics.HasErrors() {
		return nil, fmt.Errorf("the %s schema is not valid: %v", spec.Name, diagnostics.Errs())
	}
	return bound, err
}

func (l loader) LoadPackage(name string, version *semver.Version) (*schema.Package, error) {
	bound, found := l[name]
	if !found || version != nil && !version.EQ(*bound.Version) {
		return nil, fmt.Errorf("sandbox/schemas has no schema for %s %v", name, version)
	}
	return bound, nil
}

func (l loader) LoadPackageV2(_ context.Context, wanted *schema.PackageDescriptor) (*schema.Package, error) {
	return l.LoadPackage(wanted.Name, wanted.Version)
}

func (l loader) LoadPackageReference(name string, version *semver.Version) (schema.PackageReference, error) {
	bound, err := l.LoadPackage(name, version)
	if err != nil {
		return nil, err
	}
	return bound.Reference(), nil
}

func (l loader) LoadPackageReferenceV2(
	_ context.Context, wanted *schema.PackageDescriptor) (schema.PackageReference, error,
) {
	return l.LoadPackageReference(wanted.Name, wanted.Version)
}

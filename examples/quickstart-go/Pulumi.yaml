# First, at the repository root: make install. Then here: pulumi up
name: quickstart-go
description: An EKS cluster in the default VPC, with a managed and a self-managed node group
runtime: go

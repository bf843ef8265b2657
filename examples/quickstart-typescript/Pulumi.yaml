# First, at the repository root: make install sdk-package-nodejs. Then here: npm install && pulumi up
name: quickstart-typescript
description: An EKS cluster in the default VPC, with a managed and a self-managed node group
runtime: nodejs

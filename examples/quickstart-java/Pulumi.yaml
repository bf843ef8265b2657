# First, at the repository root: make install && mvn -f sdk/java install. Then here: pulumi up
name: quickstart-java
description: An EKS cluster in the default VPC, with a managed and a self-managed node group
runtime: java

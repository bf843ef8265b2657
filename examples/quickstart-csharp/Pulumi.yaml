# First, at the repository root: make install. Then here: pulumi up
# The tests neither compile nor deploy this example or the .NET SDK.
name: quickstart-csharp
description: An EKS cluster in the default VPC, with a managed and a self-managed node group
runtime: dotnet

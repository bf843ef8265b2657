# First, at the repository root: make install. Then here: pulumi install && pulumi up
name: quickstart-python
description: An EKS cluster in the default VPC, with a managed and a self-managed node group
runtime:
  name: python
  options:
    virtualenv: venv

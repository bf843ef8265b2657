# The shape that eksctl's CloudFormation stacks leave, for a cluster that has never left aws-auth: its tags and labels,
# a group with a plain name, and a CNI with a role through IRSA.

locals {
  tags = {
    "alpha.eksctl.io/cluster-name"                = var.name
    "alpha.eksctl.io/eksctl-version"              = "0.214.0"
    "eksctl.cluster.k8s.io/v1alpha1/cluster-name" = var.name
  }
}

resource "aws_eks_cluster" "this" {
  name     = var.name
  version  = "1.33"
  role_arn = aws_iam_role.for["cluster"].arn
  tags     = merge(local.tags, { Name = "eksctl-${var.name}-cluster/ControlPlane" })
  vpc_config {
    subnet_ids         = var.subnets
    security_group_ids = [aws_security_group.for["cluster"].id]
  }
}

resource "aws_iam_openid_connect_provider" "this" {
  url             = aws_eks_cluster.this.identity[0].oidc[0].issuer
  client_id_list  = ["sts.amazonaws.com"]
  thumbprint_list = ["9e99a48a9960b14926bb7f3b02e22da2b0ab7280"]
  tags            = local.tags
}

resource "aws_launch_template" "ng" {
  name                   = "eksctl-${var.name}-nodegroup-ng-1"
  vpc_security_group_ids = [aws_eks_cluster.this.vpc_config[0].cluster_security_group_id]
  block_device_mappings {
    device_name = "/dev/xvda"
    ebs {
      volume_size = 80
      volume_type = "gp3"
    }
  }
}

resource "aws_eks_node_group" "ng" {
  cluster_name    = aws_eks_cluster.this.name
  node_group_name = "ng-1"
  node_role_arn   = aws_iam_role.for["nodes"].arn
  subnet_ids      = var.subnets
  version         = "1.33"
  instance_types  = ["m5.large"]
  labels          = { "alpha.eksctl.io/cluster-name" = var.name, "alpha.eksctl.io/nodegroup-name" = "ng-1" }
  tags            = merge(local.tags, { "alpha.eksctl.io/nodegroup-name" = "ng-1", "alpha.eksctl.io/nodegroup-type" = "managed" })

  launch_template {
    id      = aws_launch_template.ng.id
    version = "1"
  }
  scaling_config {
    min_size     = 2
    desired_size = 2
    max_size     = 2
  }
}

resource "aws_eks_fargate_profile" "default" {
  cluster_name           = aws_eks_cluster.this.name
  fargate_profile_name   = "fp-default"
  pod_execution_role_arn = aws_iam_role.for["fargate"].arn
  subnet_ids             = var.subnets
  selector { namespace = "default" }
  selector { namespace = "kube-system" }
}

resource "aws_eks_addon" "cni" {
  cluster_name             = aws_eks_cluster.this.name
  addon_name               = "vpc-cni"
  service_account_role_arn = aws_iam_role.for["pods"].arn
}

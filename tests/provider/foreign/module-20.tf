# The shape that terraform-aws-eks 20 leaves: both ways of access, a key, logs, an OIDC provider, groups with made-up
# names on templates of their own, and add-ons whose configuration is spelled as its author did.

locals {
  tags = { Environment = "production", "cost centre" = "$${team} 'a' \"b\"", empty = "" }
}

resource "aws_kms_key" "this" {}

resource "aws_cloudwatch_log_group" "this" {
  name              = "/aws/eks/${var.name}/cluster"
  retention_in_days = 90
  tags              = merge(local.tags, { Name = "/aws/eks/${var.name}/cluster" })
}

resource "aws_eks_cluster" "this" {
  name                      = var.name
  version                   = "1.33"
  role_arn                  = aws_iam_role.for["cluster"].arn
  enabled_cluster_log_types = ["audit", "api", "authenticator"]
  tags                      = merge(local.tags, { terraform-aws-modules = "eks" })
  depends_on                = [aws_cloudwatch_log_group.this]

  access_config {
    authentication_mode                         = "API_AND_CONFIG_MAP"
    bootstrap_cluster_creator_admin_permissions = false
  }
  vpc_config {
    subnet_ids              = var.subnets
    security_group_ids      = [aws_security_group.for["cluster"].id]
    endpoint_private_access = true
    public_access_cidrs     = ["203.0.113.0/24", "198.51.100.7/32"]
  }
  encryption_config {
    resources = ["secrets"]
    provider { key_arn = aws_kms_key.this.arn }
  }
}

resource "aws_iam_openid_connect_provider" "this" {
  url             = aws_eks_cluster.this.identity[0].oidc[0].issuer
  client_id_list  = ["sts.amazonaws.com", "vault"]
  thumbprint_list = ["9e99a48a9960b14926bb7f3b02e22da2b0ab7280"]
  tags            = merge(local.tags, { Name = "${var.name}-eks-irsa" })
}

resource "aws_eks_access_entry" "creator" {
  cluster_name  = aws_eks_cluster.this.name
  principal_arn = var.admin
  tags          = local.tags
}

resource "aws_eks_access_policy_association" "creator" {
  cluster_name  = aws_eks_cluster.this.name
  principal_arn = aws_eks_access_entry.creator.principal_arn
  policy_arn    = "${local.access_policy}/AmazonEKSClusterAdminPolicy"
  access_scope { type = "cluster" }
}

resource "aws_eks_access_entry" "karpenter" {
  cluster_name  = aws_eks_cluster.this.name
  principal_arn = aws_iam_role.for["karpenter"].arn
  type          = "EC2_LINUX"
}

resource "aws_launch_template" "general" {
  name_prefix            = "general-"
  vpc_security_group_ids = [aws_security_group.for["nodes"].id]
  metadata_options {
    http_tokens                 = "required"
    http_put_response_hop_limit = 2
  }
}

resource "aws_eks_node_group" "general" {
  cluster_name           = aws_eks_cluster.this.name
  node_group_name_prefix = "general-"
  node_role_arn          = aws_iam_role.for["nodes"].arn
  subnet_ids             = var.subnets
  version                = "1.33"
  ami_type               = "AL2023_x86_64_STANDARD"
  instance_types         = ["m6i.large", "m5.large"]
  capacity_type          = "SPOT"
  labels                 = { pool = "general", "example.com/on" = "true" }
  tags                   = merge(local.tags, { Name = "general" })

  launch_template {
    id      = aws_launch_template.general.id
    version = aws_launch_template.general.default_version
  }
  scaling_config {
    min_size     = 1
    desired_size = 3
    max_size     = 5
  }
  update_config { max_unavailable_percentage = 33 }
  taint {
    key    = "spot"
    effect = "PREFER_NO_SCHEDULE"
  }
}

resource "aws_eks_fargate_profile" "batch" {
  cluster_name           = aws_eks_cluster.this.name
  fargate_profile_name   = "batch"
  pod_execution_role_arn = aws_iam_role.for["fargate"].arn
  subnet_ids             = var.subnets
  tags                   = local.tags
  selector { namespace = "batch-*" }
  selector {
    namespace = "apps"
    labels    = { runs-on = "fargate" }
  }
}

resource "aws_eks_addon" "this" {
  for_each = {
    kube-proxy = null
    coredns    = "# Three, for the zones.\nreplicaCount: 3\ncorefile: |\n  .:53 {\n    forward . {$UPSTREAM}\n  }\n"
    vpc-cni    = "{ \"env\": { \"WARM_PREFIX_TARGET\": \"1\", \"ENABLE_PREFIX_DELEGATION\": \"true\" } }"
  }
  cluster_name                = aws_eks_cluster.this.name
  addon_name                  = each.key
  configuration_values        = each.value
  preserve                    = true
  resolve_conflicts_on_create = "OVERWRITE"
  resolve_conflicts_on_update = "OVERWRITE"
  tags                        = local.tags
}

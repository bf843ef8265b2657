# The shape that terraform-aws-eks 21 leaves, here with Auto Mode beside a group that is a version behind: access
# entries alone, a private endpoint alone, no copies of the core add-ons, and Pod Identity.

resource "aws_cloudwatch_log_group" "this" {
  name              = "/aws/eks/${var.name}/cluster"
  retention_in_days = 30
}

resource "aws_eks_cluster" "this" {
  name                          = var.name
  version                       = "1.34"
  role_arn                      = aws_iam_role.for["cluster"].arn
  enabled_cluster_log_types     = ["audit", "api", "authenticator"]
  bootstrap_self_managed_addons = false
  deletion_protection           = true
  tags                          = { terraform-aws-modules = "eks" }
  depends_on                    = [aws_cloudwatch_log_group.this]

  access_config {
    authentication_mode                         = "API"
    bootstrap_cluster_creator_admin_permissions = false
  }
  vpc_config {
    subnet_ids              = var.subnets
    security_group_ids      = [for group in aws_security_group.for : group.id]
    endpoint_private_access = true
    endpoint_public_access  = false
  }
  compute_config {
    enabled       = true
    node_pools    = ["general-purpose"]
    node_role_arn = aws_iam_role.for["karpenter"].arn
  }
  storage_config {
    block_storage { enabled = true }
  }
  kubernetes_network_config {
    service_ipv4_cidr = "172.29.0.0/16"
    elastic_load_balancing { enabled = true }
  }
  upgrade_policy { support_type = "STANDARD" }
  zonal_shift_config { enabled = true }
}

resource "aws_eks_access_entry" "team" {
  cluster_name      = aws_eks_cluster.this.name
  principal_arn     = var.admin
  user_name         = "team:{{SessionName}}"
  kubernetes_groups = ["viewers", "deployers"]
}

resource "aws_eks_access_policy_association" "team" {
  for_each      = toset(["Edit", "View"])
  cluster_name  = aws_eks_cluster.this.name
  principal_arn = aws_eks_access_entry.team.principal_arn
  policy_arn    = "${local.access_policy}/AmazonEKS${each.key}Policy"
  access_scope {
    type       = "namespace"
    namespaces = ["shop", "apps-*"]
  }
}

resource "aws_launch_template" "system" {
  name_prefix = "system-"
  metadata_options {
    http_tokens                 = "required"
    http_put_response_hop_limit = 1
  }
}

resource "aws_eks_node_group" "system" {
  cluster_name           = aws_eks_cluster.this.name
  node_group_name_prefix = "system-"
  node_role_arn          = aws_iam_role.for["nodes"].arn
  subnet_ids             = slice(var.subnets, 0, 2)
  version                = "1.33"
  ami_type               = "BOTTLEROCKET_ARM_64"
  instance_types         = ["m7g.large"]

  launch_template {
    id      = aws_launch_template.system.id
    version = aws_launch_template.system.default_version
  }
  scaling_config {
    min_size     = 2
    desired_size = 2
    max_size     = 2
  }
  update_config {
    max_unavailable_percentage = 33
    update_strategy            = "MINIMAL"
  }
  node_repair_config { enabled = true }
}

resource "aws_eks_addon" "agent" {
  cluster_name = aws_eks_cluster.this.name
  addon_name   = "eks-pod-identity-agent"
}

resource "aws_eks_addon" "ebs" {
  cluster_name = aws_eks_cluster.this.name
  addon_name   = "aws-ebs-csi-driver"
  pod_identity_association {
    service_account = "ebs-csi-controller-sa"
    role_arn        = aws_iam_role.for["pods"].arn
  }
}

resource "aws_eks_pod_identity_association" "shop" {
  cluster_name    = aws_eks_cluster.this.name
  namespace       = "shop"
  service_account = "checkout"
  role_arn        = aws_iam_role.for["pods"].arn
  tags            = { "fn::readFile" = "Pulumi.yaml" }
}

# What every cluster here has around it. Each other file is applied together with this one.

terraform {
  required_providers {
    aws = { source = "registry.terraform.io/hashicorp/aws" }
  }
}

variable "name" { type = string }
variable "subnets" { type = list(string) }
variable "admin" { type = string }

locals {
  access_policy = "arn:aws:eks::aws:cluster-access-policy"
}

data "aws_subnet" "first" { id = var.subnets[0] }

resource "aws_iam_role" "for" {
  for_each = { cluster = "eks", nodes = "ec2", karpenter = "ec2", fargate = "eks-fargate-pods", pods = "pods.eks" }
  name     = "${var.name}-${each.key}"
  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = ["sts:AssumeRole", "sts:TagSession"]
      Principal = { Service = "${each.value}.amazonaws.com" }
    }]
  })
}

resource "aws_iam_role_policy_attachment" "of" {
  for_each = {
    AmazonEKSClusterPolicy                 = "cluster"
    AmazonEKSWorkerNodePolicy              = "nodes"
    AmazonEKS_CNI_Policy                   = "nodes"
    AmazonEC2ContainerRegistryReadOnly     = "nodes"
    AmazonEKSFargatePodExecutionRolePolicy = "fargate"
  }
  role       = aws_iam_role.for[each.value].name
  policy_arn = "arn:aws:iam::aws:policy/${each.key}"
}

resource "aws_security_group" "for" {
  for_each = toset(["cluster", "nodes"])
  name     = "${var.name}-${each.key}"
  vpc_id   = data.aws_subnet.first.vpc_id
  ingress {
    protocol    = "-1"
    from_port   = 0
    to_port     = 0
    cidr_blocks = ["10.0.0.0/16"]
  }
  egress {
    protocol    = "-1"
    from_port   = 0
    to_port     = 0
    cidr_blocks = ["0.0.0.0/0"]
  }
}

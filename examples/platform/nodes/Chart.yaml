# A node class and a node pool for Karpenter. As a chart they need no CRD at the first preview.
apiVersion: v2
name: nodes
version: 1.0.0

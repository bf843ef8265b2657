example: fargate
first:
  has: { eks.FargateProfile: kube-system, eks.Addon: coredns }
edits:
  - name: another selector
    set: { cluster: { fargateProfiles: { apps: { selectors: [{ namespace: shop }] } } } }
    order: [CreateFargateProfile, DeleteFargateProfile]
    has: { eks.FargateProfile: shop }
    lacks: { eks.FargateProfile: team- }

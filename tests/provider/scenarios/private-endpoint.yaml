example: private-endpoint
first:
  has: { eks.Cluster: '"endpointPublicAccess": ?false', ec2.VpcEndpoint: ecr.dkr }
edits:
  - name: another office, and one more endpoint
    set: { cluster: { privateAccessCidrs: [192.168.7.0/24], vpcEndpoints: { extraServices: [sqs] } } }
    order: [AuthorizeSecurityGroupIngress, RevokeSecurityGroupIngress]
    has: { ec2.SecurityGroupRule: 192.168.7.0/24, ec2.VpcEndpoint: '\.sqs' }
    lacks: { ec2.SecurityGroupRule: 192.168.0.0/16 }

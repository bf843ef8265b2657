# What differs from secure-v2.yaml.
bare (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, record: {awsMajor: {text: "6"}}}
bare-awsVersion (eks:index:Hold): {inputs: {value: "6"}}
cni (eks:index:VpcCniAddon): {record: {awsMajor: {text: "6"}}}
ebs (eks:index:Addon): {record: {awsMajor: {text: "6"}}}
efs (eks:index:Addon): {record: {awsMajor: {text: "6"}}}
metrics (eks:index:Addon): {record: {awsMajor: {text: "6"}}}
prod (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, record: {awsMajor: {text: "6"}}}
prod-awsVersion (eks:index:Hold): {inputs: {value: "6"}}
reports (aws:eks/podIdentityAssociation:PodIdentityAssociation): {options: {replaceOnChanges: <removed>}}
reports (eks:index:PodIdentity): {record: {awsMajor: {text: "6"}}}
shared (aws:eks/podIdentityAssociation:PodIdentityAssociation): {options: {replaceOnChanges: <removed>}}
shared (eks:index:PodIdentity): {record: {awsMajor: {text: "6"}}}

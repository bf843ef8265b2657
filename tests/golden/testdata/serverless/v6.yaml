# What differs from secure-v2.yaml.
auto (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, record: {awsMajor: {text: "6"}}}
auto-awsVersion (eks:index:Hold): {inputs: {value: "6"}}
fargate (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, record: {awsMajor: {text: "6"}}}
fargate-awsVersion (eks:index:Hold): {inputs: {value: "6"}}
ownRole (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, record: {awsMajor: {text: "6"}}}
ownRole-awsVersion (eks:index:Hold): {inputs: {value: "6"}}

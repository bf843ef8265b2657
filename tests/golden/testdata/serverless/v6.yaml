# What differs from secure-v2.yaml.
auto (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, result: {intent: {awsVersion: "6"}}}
auto-lateState (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
auto-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
fargate (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, result: {intent: {awsVersion: "6"}}}
fargate-lateState (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
fargate-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
ownRole (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, result: {intent: {awsVersion: "6"}}}
ownRole-lateState (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
ownRole-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}

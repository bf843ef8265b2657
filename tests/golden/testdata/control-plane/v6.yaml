# What differs from secure-v2.yaml.
prod (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, result: {intent: {awsVersion: "6"}}}
prod-lateState (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
prod-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}

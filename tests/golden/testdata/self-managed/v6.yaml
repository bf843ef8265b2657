# What differs from secure-v2.yaml.
prod (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, result: {intent: {awsVersion: "6"}}}
prod-lateState (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
prod-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
spot (eks:index:NodeGroupV2): {result: {intent: {awsVersion: "6"}}}
spot-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
training (eks:index:NodeGroupV2): {result: {intent: {awsVersion: "6"}}}
training-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
web (eks:index:NodeGroupV2): {result: {intent: {awsVersion: "6"}}}
web-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}

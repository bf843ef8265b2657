// Package golden pins down all that the components ask of the engine.
//
// Each folder of testdata holds a program, Pulumi.yaml, and a recording of it under each set of defaults:
// secure.yaml and classic.yaml. Some have adopted.yaml too, for a cluster that has no tag to name its set. Together
// the programs use every input. They take the set from the configuration key "defaults", and run on the sandbox as
// they are, so other tests may deploy them too. The folder examples holds the recordings of the YAML examples, which
// the engine tests deploy.
//
// A recording lists resources and then lookups. Under "update" each has what the deployment sent: inputs, options,
// dependencies, a component's outputs and messages. Under "firstPreview" and "nextPreview" it has only what the
// previews before and after it sent differently. The program's own resources have just a name and a type. Whatever
// is in angle brackets is a description, most often of an id that the cloud made up.
//
// A change to a line that is already in a recording reaches every user's next update. In a launch template it
// rolls their nodes; in a name, a parent or a replacementTrigger it replaces the resource; in classic.yaml it also
// breaks the switch from pulumi-eks. Make such a change only on purpose, and put it in the release notes. To
// rewrite the recordings, and then read the difference:
//
//	go test ./tests/golden ./tests/engine -run 'TestTables|Example' -update
//
// With EKS_PLUGIN_DIR set to a folder of bin/released, that records a released plugin.
//
// A second test shows that every input in the schema changes a child or is refused. A new input fails it until
// testdata/samples.yaml has a value for it.
package golden

// Package golden pins down all that the components ask of the engine.
//
// Each folder of testdata holds a program, Pulumi.yaml, and its recordings. Together the programs use every input.
// They take their set of defaults from the configuration key "defaults", and other tests may deploy them too. The
// folder examples holds the recordings of the YAML examples. docs/testing.md explains how to read a recording.
//
// A change to a line that is already in a recording reaches every user's next update. In a launch template it
// rolls their nodes; in a name, a parent or a replacementTrigger it replaces the resource; in classic.yaml it also
// breaks the switch from pulumi-eks. Make such a change only on purpose, and put it in the changelog.
// `make recordings` rewrites them.
//
// A second test shows that every input in the schema changes a child or is refused. A new input fails it until
// testdata/samples.yaml has a value for it.
package golden

// Package golden pins down every child that the components declare.
//
// Each folder of testdata holds a program, Pulumi.yaml, and what it becomes under each set of defaults:
// secure.yaml and classic.yaml. Together the programs use every input. They take the set from the
// configuration key "defaults", and run on the sandbox as they are, so other tests may deploy them too.
//
// A change to a line that is already in those tables reaches every user's next update. In a launch template it
// rolls their nodes; in a name, a parent or a replacementTrigger it replaces the resource; in classic.yaml it also
// breaks the switch from pulumi-eks. Make such a change only on purpose, and put it in the release notes. To
// rewrite the tables, and then read the difference:
//
//	go test ./tests/golden -run TestTables -update
//
// A second test shows that every input in the schema changes a child or is refused. A new input fails it until
// testdata/samples.yaml has a value for it.
package golden

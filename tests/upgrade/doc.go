// Package upgrade shows that a new version of the plugin moves nothing in the stacks of earlier ones. Run it with
// `make test-upgrade`.
//
// Each line of releases.txt is the commit of a release, and release_test.go says which stacks it deploys. Each folder
// of testdata holds the life of one stack, as programs that are deployed in order: 1.yaml, 2.yaml and so on. They
// take their set of defaults from the configuration key "defaults".
//
// Today's plugin takes over each stack twice: after the release's own plugin has deployed it, and from the state
// that was recorded in the folder released. Only the second can run in a clone that lacks the release's commit.
//
// After a release, raise VERSION and add the release to both files.
// After that, or a change to a program, record the states:
//
//	make build tools released
//	go test -tags upgrade ./tests/upgrade -run TestDeployed -update
package upgrade

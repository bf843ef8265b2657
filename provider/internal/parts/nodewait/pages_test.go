//go:build conformance

package nodewait

// nodesPerPage is how many kubeapi.ListNodes asks for at once.
const nodesPerPage = 100

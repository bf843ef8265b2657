// Command nodeside runs the programs that a real kubelet needs beside it, for tests/conformance/realnode.
//
//	nodeside authenticator ADDRESS KUBECONFIG
//	nodeside runtime SOCKET
package main

import (
	"log"
	"os"
)

func main() {
	switch args := os.Args[1:]; {
	case len(args) == 3 && args[0] == "authenticator":
		log.Fatal(runAuthenticator(args[1], args[2]))
	case len(args) == 2 && args[0] == "runtime":
		log.Fatal(runRuntime(args[1]))
	}
	log.Fatal("usage: nodeside authenticator ADDRESS KUBECONFIG | runtime SOCKET")
}

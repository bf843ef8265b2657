// Amazon EKS clusters and node groups whose nodes join, and stay as they are until asked to move.
package eks

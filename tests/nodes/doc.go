// Package nodes tests node groups: their options and images, what moves them, and what a first preview refuses.
// What spans several updates runs on the real engine, and the long tables on package probe.
package nodes

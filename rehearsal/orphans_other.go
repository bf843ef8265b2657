//go:build !linux

package rehearsal

func adoptOrphans() {}

package awsauth

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The ledger lives in clusters, where every later release reads it. A change that an earlier
// release would misread or drop needs a new version.
const (
	ledgerAnnotation = "pulumi-eks-go/claims"
	ledgerVersion    = 1
	maxLedgerBytes   = 240 << 10 // Kubernetes allows 256 KiB for all annotations together
)

type ledger struct {
	Version int     `json:"version"`
	Claims  []entry `json:"claims"`
}

// entry is what one claim holds.
type entry struct {
	Owner string `json:"owner"`
	// ID is the resource's. A replacement has the same owner and is created first, so this is how
	// the deletion that follows knows that the rows are no longer its own.
	ID       string       `json:"id"`
	TakeOver bool         `json:"takeOver,omitempty"`
	Roles    []claimedRow `json:"roles,omitempty"`
	Users    []claimedRow `json:"users,omitempty"`
}

type claimedRow struct {
	Row
	// Found marks a row that was there before any claim. It is left behind when the last one goes.
	Found bool
}

func (e entry) rows(s section) []claimedRow {
	if s == users {
		return e.Users
	}
	return e.Roles
}

func (e entry) clone() entry {
	e.Roles, e.Users = slices.Clone(e.Roles), slices.Clone(e.Users)
	return e
}

// storedRow is a claimedRow as JSON, in which a standard node row is only named.
type storedRow struct {
	ARN      string   `json:"arn"`
	Node     string   `json:"node,omitempty"`
	Username string   `json:"username,omitempty"`
	Groups   []string `json:"groups,omitempty"`
	Found    bool     `json:"found,omitempty"`
}

func (r claimedRow) MarshalJSON() ([]byte, error) {
	stored := storedRow{ARN: r.ARN, Node: r.nodeKind(), Found: r.Found}
	if stored.Node == "" {
		stored.Username, stored.Groups = r.Username, r.Groups
	}
	return json.Marshal(stored)
}

func (r *claimedRow) UnmarshalJSON(text []byte) error {
	var stored storedRow
	if err := json.Unmarshal(text, &stored); err != nil {
		return err
	}
	*r = claimedRow{Row{stored.ARN, stored.Username, stored.Groups}, stored.Found}
	standard, known := nodeKinds[stored.Node]
	switch {
	case stored.ARN == "":
		return errors.New("a row has no ARN")
	case known:
		r.Row = standard(stored.ARN)
	case stored.Node != "":
		return errors.New("a row has an unknown kind of node")
	}
	return nil
}

func parseLedger(text string) ([]entry, error) {
	if text == "" {
		return nil, nil
	}
	// A newer ledger may not decode at all, but its version still does.
	var l ledger
	err := json.Unmarshal([]byte(text), &struct {
		Version *int `json:"version"`
	}{&l.Version})
	switch {
	case l.Version > ledgerVersion:
		return nil, fmt.Errorf("a newer release of pulumi-eks-go manages rows of kube-system/aws-auth "+
			"(its annotation %s has version %d, and this release reads version %d). Upgrade the plugin",
			ledgerAnnotation, l.Version, ledgerVersion)
	case err != nil:
	case l.Version != ledgerVersion:
		err = errors.New("it has no version")
	default:
		err = json.Unmarshal([]byte(text), &l)
	}
	if err != nil {
		return nil, fmt.Errorf("the annotation %[1]s of kube-system/aws-auth cannot be read: %[2]w. Remove it with "+
			"`kubectl annotate configmap aws-auth -n kube-system %[1]s-`, then run `pulumi up --refresh` "+
			"in each stack that uses the cluster", ledgerAnnotation, err)
	}
	return l.Claims, nil
}

// renderLedger returns "" when there are no claims, so that the annotation goes with the last one.
func renderLedger(entries []entry) (string, error) {
	if len(entries) == 0 {
		return "", nil
	}
	text, err := json.Marshal(ledger{ledgerVersion, entries})
	if len(text) > maxLedgerBytes {
		return "", fmt.Errorf("the list of claimed aws-auth rows would take %d KiB, "+
			"and its annotation holds %d KiB. "+
			"Map fewer principals, or use accessEntries", len(text)>>10, maxLedgerBytes>>10)
	}
	return string(text), err
}

// byPrecedence puts the cluster's claim first, and makes the outcome independent of who wrote when.
func byPrecedence(a, b entry) int {
	switch {
	case a.TakeOver == b.TakeOver:
		return strings.Compare(a.Owner, b.Owner)
	case a.TakeOver:
		return -1
	default:
		return 1
	}
}

package input

import (
	"regexp"
	"slices"
	"strings"

	"github.com/agext/levenshtein"
)

// enumPattern is the shape of the values in AWS's lists.
var enumPattern = regexp.MustCompile(`^[A-Za-z][\w-]{0,62}$`)

var digits = regexp.MustCompile(`\d+`)

// Misspelt returns the known name that another is probably a slip for, or else "".
// A name with other numbers is taken for a later version of it.
func Misspelt(name string, known []string) string {
	const maxSlips = 2
	nearest, fewest := "", maxSlips+1
	for _, candidate := range known {
		comparable := len(name) <= len(candidate)+maxSlips
		if !comparable || !slices.Equal(digits.FindAllString(name, -1), digits.FindAllString(candidate, -1)) {
			continue
		}
		if slips := levenshtein.Distance(strings.ToLower(name), strings.ToLower(candidate), nil); slips < fewest {
			nearest, fewest = candidate, slips
		}
	}
	return nearest
}

// WarnOfNewValue is for a value that AWS may have added since this release, and that we need not understand.
func (p *Problems) WarnOfNewValue(at Source, otherwise string) {
	p.Warn(at, "is sent as it is, though your pulumi-aws may be too old for it; if it is refused, %s", otherwise)
}

package input

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestMisspelt(t *testing.T) {
	known := []string{"EditPolicy", "ViewPolicy", "CORE_2022"}
	for name, want := range map[string]string{
		"VeiwPolicy":   "ViewPolicy",
		"viewpolicy":   "ViewPolicy",
		"EditPolicies": "",
		"ViewPolicyV2": "",
		"COER_2022":    "CORE_2022",
		"CORE_2025":    "",
	} {
		assert.Equal(t, want, Misspelt(name, known), name)
	}
}

func TestAProblemNeverQuotesAHugeInputWhole(t *testing.T) {
	var problems Problems
	huge := strings.Repeat("é", 1<<19)
	problems.Refuse(Path("labels").At(huge), "%q is not a label; shorten it", huge)
	assert.Less(t, len(problems[0].Path+problems[0].Reason), 3000)
	assert.True(t, strings.HasSuffix(problems[0].Reason, "is not a label; shorten it"))
}

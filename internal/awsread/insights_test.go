package awsread

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestInsights(t *testing.T) {
	f := isolate(t)
	var bodies []string
	f.answers["/clusters/prod/insights"] = func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		bodies = append(bodies, string(body))
		page := `{"nextToken": "more", "insights": [{"name": "Skew\u001b[2J",
			"insightStatus": {"status": "ERROR", "reason": "one\r\n<{%reset%}>two"}}]}`
		if strings.Contains(string(body), "more") {
			page = `{"insights": [{"name": "Bare"}]}`
		}
		reply(http.StatusOK, page)(w, r)
	}
	c := client(t, nil)
	got, err := c.Insights(t.Context(), "prod", UpgradeReadiness, "1.35")
	require.NoError(t, err)
	assert.Equal(t, []Insight{{"Skew[2J", "ERROR", "one <{ %reset%}>two"}, {Name: "Bare"}}, got)
	assert.JSONEq(t, `{"filter": {"categories": ["UPGRADE_READINESS"], "kubernetesVersions": ["1.35"]}}`, bodies[0])

	_, err = c.Insights(t.Context(), "prod", RollbackReadiness, "")
	require.NoError(t, err)
	assert.JSONEq(t, `{"filter": {"categories": ["ROLLBACK_READINESS"]}}`, bodies[2])

	_, err = c.Insights(t.Context(), "other", UpgradeReadiness, "1.35")
	require.ErrorIs(t, err, ErrNotFound)
}

func TestAListThatNeverEndsIsAnError(t *testing.T) {
	f := isolate(t)
	f.answers["/clusters/prod/addons"] = reply(http.StatusOK, `{"addons": ["coredns"], "nextToken": "again"}`)
	_, err := client(t, nil).AddonNames(t.Context(), "prod")
	require.ErrorContains(t, err, "more than 100 pages")
}

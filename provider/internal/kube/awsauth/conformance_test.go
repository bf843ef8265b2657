//go:build conformance

package awsauth

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/tests/apiserver"
)

type realAPI struct{ *apiserver.Server }

const awsAuthPath = configMapsPath + "/" + configMapName

func (a *realAPI) read() (stored storedConfigMap, ok bool) {
	status, body := a.Request(http.MethodGet, awsAuthPath, "")
	return stored, status == http.StatusOK && json.Unmarshal(body, &stored) == nil
}

func (a *realAPI) patchRoles(resourceVersion, text string) bool {
	patch := fmt.Sprintf(`{"metadata":{"resourceVersion":%q,"labels":{"by":"hand"}},"data":{"mapRoles":%s}}`,
		resourceVersion, must(json.Marshal(text)))
	status, _ := a.Request(http.MethodPatch, awsAuthPath, patch)
	return status == http.StatusOK
}

// addForeignRow appends a row as a careful outsider would. It writes it once, so a lost row stays lost.
func (a *realAPI) addForeignRow(row Row) {
	for giveUp := time.Now().Add(4 * time.Minute); time.Now().Before(giveUp); time.Sleep(20 * time.Millisecond) {
		stored, ok := a.read()
		if !ok {
			continue
		}
		text := strings.TrimPrefix(stored.Data["mapRoles"], "[]\n")
		if strings.Contains(text, row.ARN) || a.patchRoles(stored.Metadata.ResourceVersion, text+rowsYAML(row)) {
			return
		}
	}
}

func (a *realAPI) wantRowsInAnyOrder(t *testing.T, want []Row) {
	t.Helper()
	stored, _ := a.read()
	byARN := func(a, b Row) int { return strings.Compare(a.ARN, b.ARN) }
	got := slices.SortedFunc(slices.Values(authenticatorRows(t, stored.Data["mapRoles"])), byARN)
	wantRows(t, rowsYAML(got...), slices.SortedFunc(slices.Values(want), byARN)...)
	if stored.Metadata.Labels["by"] != "hand" {
		t.Errorf("labels %v", stored.Metadata.Labels)
	}
}

func TestAwsAuthOnARealServer(t *testing.T) {
	api := &realAPI{apiserver.Start(t)}
	admin := api.Kubeconfig("admin")
	var foreign []Row
	claims := make([]*resource, 20)
	// together runs an operation for every claim, and a foreign writer, all at once.
	together := func(t *testing.T, operation func(i int) error) *sync.WaitGroup {
		var running sync.WaitGroup
		for i := range claims {
			running.Go(func() {
				if err := operation(i); err != nil {
					t.Error(err)
				}
			})
		}
		running.Go(func() {
			for range 10 {
				foreign = append(foreign, person(fmt.Sprintf("foreign-%02d", len(foreign))))
				api.addForeignRow(foreign[len(foreign)-1])
			}
		})
		return &running
	}
	nodeRows := func(generation string) (rows []Row) {
		for i := range claims {
			rows = append(rows, LinuxNode(roleARN(fmt.Sprint(generation, i))))
		}
		return rows
	}
	step := func(name string, test func(*testing.T)) {
		if !t.Run(name, test) {
			t.FailNow() // each step starts from what the one before left
		}
	}

	step("20 claims and a foreign writer lose no row", func(step *testing.T) {
		rows := nodeRows("blue-")
		together(step, func(i int) (err error) {
			claims[i], err = tryCreate(t, claimInputs(admin, fmt.Sprint("group-", i), rows[i]))
			return err
		}).Wait()
		api.wantRowsInAnyOrder(step, slices.Concat(rows, foreign))
	})

	step("nor when the server is killed midway", func(t *testing.T) {
		usual := timeouts
		defer func() { timeouts = usual }()
		timeouts.knownEndpoint = timeouts.newEndpoint // a busy machine is slow to restart it
		rows := nodeRows("green-")
		finished := make(chan int, len(claims))
		running := together(t, func(i int) error {
			defer func() { finished <- i }()
			return claims[i].update(claimInputs(admin, fmt.Sprint("group-", i), rows[i]))
		})
		<-finished
		api.Stop()
		if len(finished) == len(claims)-1 {
			t.Error("no update was under way when the server went")
		}
		api.Resume()
		running.Wait()
		api.wantRowsInAnyOrder(t, slices.Concat(rows, foreign))
	})

	step("deleting them leaves the foreign rows", func(t *testing.T) {
		together(t, func(i int) error { return claims[i].delete() }).Wait()
		api.wantRowsInAnyOrder(t, foreign)
		if stored, _ := api.read(); len(stored.Metadata.Annotations) != 0 {
			t.Errorf("annotations %v", stored.Metadata.Annotations)
		}
	})

	step("a rejected token", func(t *testing.T) {
		shortenTimeouts(t)
		for token, phrase := range map[string]string{
			"unknown": "(401",
			"nobody":  `(403: configmaps "aws-auth" is forbidden`,
		} {
			_, err := tryCreate(t, claimInputs(api.Kubeconfig(token), "a", nodes))
			wantError(t, err, "rejected the token", phrase)
		}
	})

	step("a broken mapRoles is left as it was", func(t *testing.T) {
		stored, _ := api.read()
		if !api.patchRoles(stored.Metadata.ResourceVersion, "- rolearn: [") {
			t.Fatal("the server refused the broken text")
		}
		before, _ := api.read()
		_, err := tryCreate(t, claimInputs(admin, "a", nodes))
		wantError(t, err, "mapRoles", "left as it is")
		if after, _ := api.read(); after.Metadata.ResourceVersion != before.Metadata.ResourceVersion {
			t.Errorf("written: %v", after)
		}
	})
}

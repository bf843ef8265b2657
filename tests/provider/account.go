package provider

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

// NewRun returns a fresh id for a run. account/cleanup.py deletes by no id of another shape.
func NewRun() string {
	random := make([]byte, 4)
	_, _ = rand.Read(random) // It never fails.
	return "ekstest" + hex.EncodeToString(random)
}

// Account reaches an account, real or emulated, through AWS's API.
type Account struct {
	// Root is the repository, and Env the environment that has the credentials.
	Root string
	Env  []string
	Run  string
	// Shared means that the account has others' resources too, which no listing is to include.
	Shared bool
}

// python prepares one of the packages beside this file.
func python(ctx context.Context, root string, env []string, args ...string) *exec.Cmd {
	interpreter := filepath.Join(root, "bin", "conda", "emulators", "bin", "python")
	cmd := exec.CommandContext(ctx, interpreter, slices.Concat([]string{"-B", "-m"}, args)...)
	cmd.Dir, cmd.Env = filepath.Join(root, "tests", "provider"), env
	// Ctrl-C reaches a terminal's whole process group, and must not end a clean-up.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return cmd
}

func (a Account) ask(ctx context.Context, into any, args ...string) error {
	var stderr bytes.Buffer
	cmd := python(ctx, a.Root, a.Env, append([]string{"account"}, args...)...)
	cmd.Stderr = &stderr
	answer, err := cmd.Output()
	if err != nil {
		return fmt.Errorf("account %s: %w\n%s", strings.Join(args, " "), err, &stderr)
	}
	return json.Unmarshal(answer, into)
}

// ID asks whose credentials these are.
func (a Account) ID(ctx context.Context) (id string, err error) {
	err = a.ask(ctx, &id, "identity")
	return id, err
}

// List is World's.
func (a Account) List(ctx context.Context, kinds ...Kind) (found Inventory, err error) {
	args := []string{"list", ""}
	if a.Shared {
		args[1] = a.Run
	}
	for _, kind := range kinds {
		args = append(args, string(kind))
	}
	err = a.ask(ctx, &found, args...)
	return found, err
}

// Do is World's.
func (a Account) Do(ctx context.Context, event string) error {
	return a.ask(ctx, new(any), "do", a.Run, event)
}

// Clean deletes all that has the run's id in its name, and returns the ids.
func (a Account) Clean(ctx context.Context) (deleted []string, err error) {
	err = a.ask(ctx, &deleted, "clean", a.Run)
	return deleted, err
}

package harness

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"slices"

	"golang.org/x/sync/errgroup"
)

// PreviewAndUp is `pulumi up --yes`: one process, which previews and, if that succeeds, updates. Both results have
// all that it printed. After a failed preview the update has the same Err, and no steps.
func (s *Stack) PreviewAndUp(ctx context.Context, args ...string) (preview, update Result, err error) {
	// The CLI truncates its event log between the two, which does nothing to a pipe.
	events, sink, err := os.Pipe()
	if err != nil {
		return preview, update, err
	}
	defer func() { err = errors.Join(err, events.Close()) }()
	flags := []string{"up", "--yes", "--event-log", "/dev/fd/3", "--color", "never", "--suppress-progress"}
	cmd := s.Command(ctx, slices.Concat(flags, args)...)
	cmd.ExtraFiles = []*os.File{sink}
	var log []byte
	var reading errgroup.Group
	reading.Go(func() (err error) {
		log, err = io.ReadAll(events)
		return err
	})
	printed, failure := cmd.CombinedOutput()
	if err := errors.Join(sink.Close(), reading.Wait()); err != nil {
		return preview, update, err
	}

	preview.Printed, update = string(printed), Result{Err: failure, Printed: string(printed)}
	// Each phase ends with this event.
	first, second, _ := bytes.Cut(log, []byte(`"cancelEvent":{}}`+"\n"))
	if len(second) == 0 {
		preview.Err = failure
	}
	return preview, update, errors.Join(preview.readEvents(first), update.readEvents(second))
}

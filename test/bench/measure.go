package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"terraform.local/plumbline/internal/acctest/cli"
)

// timeBudget is how long one work is repeated for, so that slow work gets fewer runs.
const timeBudget = 25 * time.Second

// sample is one run of a command.
type sample struct {
	wall           time.Duration
	calls, refused int
	usage
}

// measure runs the contenders in turn, and returns each one's samples.
func (w work) measure(ctx context.Context, contenders []contender, runs int) ([][]sample, error) {
	results := make([][]sample, len(contenders))
	var spent time.Duration
	// rounds measures some of the contenders on one stage.
	rounds := func(count int, which ...int) error {
		s, err := w.open(ctx, contenders)
		if err != nil {
			return err
		}
		for round := 0; round < count && (round == 0 || spent < timeBudget); round++ {
			for _, i := range which {
				measured, err := s.time(ctx, w, s.sandboxes[i])
				if err != nil {
					return errors.Join(err, s.close())
				}
				results[i], spent = append(results[i], measured), spent+measured.wall
			}
		}
		return s.close()
	}
	everyone := []int{0, 1}[:len(contenders)]
	if !w.writes() {
		return results, rounds(runs, everyone...)
	}
	for len(results[0]) < runs && spent < timeBudget {
		for _, i := range everyone {
			if err := rounds(1, i); err != nil {
				return nil, err
			}
		}
	}
	return results, nil
}

func (s *stage) time(ctx context.Context, w work, sandbox *cli.Sandbox) (sample, error) {
	s.emulator.SetPace(w.latency, w.rateLimit) // each run starts with its whole allowance
	before := len(s.emulator.Requests())
	command := sandbox.Command(ctx, w.command...)
	var output bytes.Buffer
	command.Stdout, command.Stderr = &output, &output
	start := time.Now()
	if err := command.Start(); err != nil {
		return sample{}, err
	}
	stop := watchProviders(command.Process.Pid)
	_ = command.Wait() // the status is checked below
	measured := sample{wall: time.Since(start), usage: stop()}
	if status := command.ProcessState.ExitCode(); status != w.status {
		return sample{}, fmt.Errorf("%q in %s ended with status %d, not %d:\n%s", w.command, sandbox.Dir, status, w.status, output.Bytes())
	}
	for _, request := range s.emulator.Requests()[before:] {
		measured.calls++
		if request.Status == http.StatusTooManyRequests {
			measured.refused++
		}
	}
	return measured, nil
}

func median[T any, N int | time.Duration](samples []T, figure func(T) N) N {
	figures := make([]N, len(samples))
	for i, s := range samples {
		figures[i] = figure(s)
	}
	slices.Sort(figures)
	return (figures[len(figures)/2] + figures[(len(figures)-1)/2]) / 2
}

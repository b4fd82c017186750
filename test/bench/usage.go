package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// usage is what the provider processes of one command took. It is zero where there is no /proc.
type usage struct {
	// peakMiB is the largest resident size of any of them.
	peakMiB int
	cpu     time.Duration
}

const (
	// lookEvery is how much of a process's end can be missed: the kernel keeps the totals.
	lookEvery = 20 * time.Millisecond
	clockTick = 10 * time.Millisecond
)

var (
	providerPeak  = regexp.MustCompile(`(?s)^Name:\s+terraform-prov.*VmHWM:\s+(\d+) kB`)
	providerTicks = regexp.MustCompile(`\)(?: \S+){11} (\d+) (\d+)`)
)

// watchProviders follows the providers that a CLI starts, until the function that it returns is called.
func watchProviders(cliProcess int) (stop func() usage) {
	done, result := make(chan struct{}), make(chan usage)
	go func() {
		byProcess := map[string]usage{}
		for ticks := time.Tick(lookEvery); ; {
			select {
			case <-ticks:
				look(cliProcess, byProcess)
			case <-done:
				var total usage
				for _, u := range byProcess {
					total = usage{max(total.peakMiB, u.peakMiB), total.cpu + u.cpu}
				}
				result <- total
				return
			}
		}
	}()
	return func() usage {
		close(done)
		return <-result
	}
}

// look ignores errors, since threads and processes end between one read and the next.
func look(parent int, byProcess map[string]usage) {
	number := func(digits []byte) int {
		n, _ := strconv.Atoi(string(digits))
		return n
	}
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", parent))
	for _, thread := range threads {
		children, _ := os.ReadFile(thread)
		for child := range strings.FieldsSeq(string(children)) {
			status, _ := os.ReadFile("/proc/" + child + "/status")
			stat, _ := os.ReadFile("/proc/" + child + "/stat")
			if peak, ticks := providerPeak.FindSubmatch(status), providerTicks.FindSubmatch(stat); peak != nil && ticks != nil {
				byProcess[child] = usage{number(peak[1]) >> 10, time.Duration(number(ticks[1])+number(ticks[2])) * clockTick}
			}
		}
	}
}

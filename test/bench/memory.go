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

// lookEvery is how far a peak can lag. The kernel keeps the high-water mark, so only the last moment is missed.
const lookEvery = 15 * time.Millisecond

var providerPeak = regexp.MustCompile(`(?s)^Name:\s+terraform-prov.*VmHWM:\s+(\d+) kB`)

// watchProviders follows the providers that a CLI starts. The function that it returns stops it, and gives
// the largest resident size of any of them, in MiB. That is 0 where there is no /proc.
func watchProviders(cliProcess int) (stop func() int) {
	done, result := make(chan struct{}), make(chan int)
	go func() {
		peak := 0
		for ticks := time.Tick(lookEvery); ; {
			select {
			case <-ticks:
				peak = max(peak, peakKiB(cliProcess))
			case <-done:
				result <- peak >> 10
				return
			}
		}
	}()
	return func() int {
		close(done)
		return <-result
	}
}

// peakKiB ignores errors, since threads and processes end between one read and the next.
func peakKiB(parent int) (peak int) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", parent))
	for _, thread := range threads {
		children, _ := os.ReadFile(thread)
		for child := range strings.FieldsSeq(string(children)) {
			status, _ := os.ReadFile("/proc/" + child + "/status")
			if match := providerPeak.FindSubmatch(status); match != nil {
				size, _ := strconv.Atoi(string(match[1]))
				peak = max(peak, size)
			}
		}
	}
	return peak
}

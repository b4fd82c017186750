package main

import (
	"fmt"
	"strings"
	"time"
)

const tableHead = `| Work | Plumbline | Peer | Ratio | Calls | Provider MiB | Provider CPU s | Runs | Target |
|---|--:|--:|--:|--:|--:|--:|--:|---|`

// tableRow shows medians. Paired figures are Plumbline's, then the peer's.
func tableRow(w work, results [][]sample) string {
	var walls []time.Duration
	var calls, memory, cpu []string
	for _, samples := range results {
		walls = append(walls, median(samples, func(s sample) time.Duration { return s.wall }))
		count := fmt.Sprint(median(samples, func(s sample) int { return s.calls }))
		if refused := median(samples, func(s sample) int { return s.refused }); refused > 0 {
			count += fmt.Sprintf(" (%d refused)", refused)
		}
		calls, memory = append(calls, count), append(memory, fmt.Sprint(median(samples, func(s sample) int { return s.peakMiB })))
		cpu = append(cpu, fmt.Sprintf("%.2f", median(samples, func(s sample) time.Duration { return s.cpu }).Seconds()))
	}
	peer, ratio := "", ""
	if len(walls) > 1 {
		peer, ratio = seconds(walls[1]), fmt.Sprintf("%.2fx", walls[1].Seconds()/walls[0].Seconds())
	}
	cells := []string{w.name, seconds(walls[0]), peer, ratio, strings.Join(calls, " / "), strings.Join(memory, " / "), strings.Join(cpu, " / "), fmt.Sprint(len(results[0])), w.target}
	return "| " + strings.Join(cells, " | ") + " |"
}

func seconds(d time.Duration) string { return fmt.Sprintf("%.2f s", d.Seconds()) }

package arcaneclient

import (
	"math"
	"strings"

	"github.com/tidwall/gjson"
)

// A Sample is a container's use of resources at one moment. Network and disk figures are totals since it started.
type Sample struct {
	Container        string  `json:"container,omitempty"`
	Time             string  `json:"time"`
	CPUPercent       float64 `json:"cpuPercent"` // 100 is one whole core
	MemoryBytes      int64   `json:"memoryBytes"`
	MemoryLimitBytes int64   `json:"memoryLimitBytes"`
	MemoryPercent    float64 `json:"memoryPercent"`
	NetworkRxBytes   int64   `json:"networkRxBytes,omitempty"`
	NetworkTxBytes   int64   `json:"networkTxBytes,omitempty"`
	BlockReadBytes   int64   `json:"blockReadBytes,omitempty"`
	BlockWriteBytes  int64   `json:"blockWriteBytes,omitempty"`
	Pids             int64   `json:"pids,omitempty"`
}

// Stopped reports whether one of Docker's stats objects is of a container that is not running.
func Stopped(stats gjson.Result) bool { return strings.HasPrefix(stats.Get("read").Str, "0001-") }

// Primed reports whether one of Docker's stats objects has the earlier reading that a CPU figure needs. The first has not.
func Primed(stats gjson.Result) bool { return stats.Get("precpu_stats.system_cpu_usage").Num > 0 }

// DockerSample works out the figures that `docker stats` shows from Docker's raw counters.
func DockerSample(stats gjson.Result) Sample {
	cpu, before, memory := stats.Get("cpu_stats"), stats.Get("precpu_stats"), stats.Get("memory_stats")
	s := Sample{
		Time:             stats.Get("read").Str,
		MemoryBytes:      memory.Get("usage").Int(),
		MemoryLimitBytes: memory.Get("limit").Int(),
		Pids:             stats.Get("pids_stats.current").Int(),
	}
	used := cpu.Get("cpu_usage.total_usage").Int() - before.Get("cpu_usage.total_usage").Int()
	passed := cpu.Get("system_cpu_usage").Int() - before.Get("system_cpu_usage").Int()
	cores := cpu.Get("online_cpus").Num
	if cores == 0 {
		cores = max(cpu.Get("cpu_usage.percpu_usage.#").Num, 1)
	}
	s.CPUPercent = percent(float64(max(used, 0))*cores, float64(passed))

	// The page cache that the kernel can drop is not counted. The two versions of cgroups name it differently.
	cache := memory.Get("stats.total_inactive_file")
	if !cache.Exists() {
		cache = memory.Get("stats.inactive_file")
	}
	if cache.Int() < s.MemoryBytes {
		s.MemoryBytes -= cache.Int()
	}
	s.MemoryPercent = percent(float64(s.MemoryBytes), float64(s.MemoryLimitBytes))
	for _, network := range stats.Get("networks").ForEach {
		s.NetworkRxBytes += network.Get("rx_bytes").Int()
		s.NetworkTxBytes += network.Get("tx_bytes").Int()
	}
	for _, entry := range stats.Get("blkio_stats.io_service_bytes_recursive").Array() {
		switch strings.ToLower(entry.Get("op").Str) {
		case "read":
			s.BlockReadBytes += entry.Get("value").Int()
		case "write":
			s.BlockWriteBytes += entry.Get("value").Int()
		}
	}
	return s
}

// ArcaneSample reads one container's entry in a frame of the socket that serves many.
func ArcaneSample(entry gjson.Result) Sample {
	s := Sample{
		Time:             entry.Get("sampleTime").Str,
		CPUPercent:       percent(entry.Get("cpuPercent").Num, 100),
		MemoryBytes:      entry.Get("memoryUsageBytes").Int(),
		MemoryLimitBytes: entry.Get("memoryLimitBytes").Int(),
		NetworkRxBytes:   entry.Get("networkRxBytes").Int(),
		NetworkTxBytes:   entry.Get("networkTxBytes").Int(),
		BlockReadBytes:   entry.Get("blockReadBytes").Int(),
		BlockWriteBytes:  entry.Get("blockWriteBytes").Int(),
		Pids:             entry.Get("pids").Int(),
	}
	s.MemoryPercent = percent(float64(s.MemoryBytes), float64(s.MemoryLimitBytes))
	return s
}

// percent rounds to two decimals.
func percent(part, whole float64) float64 {
	if whole <= 0 || !(math.Abs(part/whole) < 1e12) {
		return 0
	}
	return math.Round(10000*part/whole) / 100
}

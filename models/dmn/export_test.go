package dmn

import "runtime"

func LiveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// IndexBytes builds the table's index again, to measure what that keeps.
func (t *CompiledTable) IndexBytes() int64 {
	before := LiveBytes()
	again := newIndex(t.Inputs, len(t.Rules))
	defer runtime.KeepAlive(again)
	defer runtime.KeepAlive(t)
	return LiveBytes() - before
}

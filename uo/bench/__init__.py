"""Benchmarks. Each reports CPU time, which is far steadier than the clock on a shared machine."""

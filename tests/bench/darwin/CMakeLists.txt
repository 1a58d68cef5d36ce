palestra_benchmark(darwin_bench . ../../core/darwin/plain)

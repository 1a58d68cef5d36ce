palestra_benchmark(evolution_bench .)

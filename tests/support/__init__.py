"""The rigs, drivers and tours that tests, benchmarks and scripts share."""

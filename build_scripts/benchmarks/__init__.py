"""One module a benchmark. Speeds are ratios to a baseline measured in the same run."""

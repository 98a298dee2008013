#!/usr/bin/env bash
# Makes the run files that are missing: benchmarks/results/run.sh DATA arabov|held-out [OPTIONS of dabira bench],
# from the repository's root. Stop it at any time, and run it again to go on.
set -euo pipefail
pairs=$1/pairs
name=$2
shift 2
rows=("$pairs/train.tsv.gz")
if [ "$name" = held-out ]; then rows+=(--dev "$pairs/dev.tsv" --test "$pairs/test.tsv"); fi
exec node "${DABIRA_BIN:-scripts/start.mjs}" bench "${rows[@]}" \
  --config "benchmarks/results/$name.json" --out "benchmarks/results/$name" "$@"

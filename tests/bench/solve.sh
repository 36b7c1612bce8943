#!/usr/bin/env bash
# Usage: solve.sh RINGSIDE
# Times `solve` on a wake-up of over 20 options a side. The targets, on two cores, are 0.25 s, and
# 10 s at depth 2.
set -euo pipefail

scenario='{"ticks": 20, "fighters": [{"id": "dragon", "x": -1}, {"id": "tiger", "x": 1}],
  "inputs": [{"tick": 0, "seat": 1, "press": "sweep"}]}'
for depth in 1 2; do
    TIMEFORMAT="solve at depth $depth: %R s, and %U s of processor"
    time "$1" solve <(echo "$scenario") --rules tournament --depth $depth >/dev/null
done

#!/usr/bin/env bash
# Usage: instructions.sh RINGSIDE
# Counts instructions a tick with callgrind: a long run of each workload, less a run of one tick,
# which is the cost of starting and of loading the data.
set -euo pipefail

ringside=$1
if ! command -v valgrind >/dev/null; then
    echo "Skipping the instruction counts, which need valgrind."
    exit 0
fi

# instructions WORKLOAD TICKS
instructions() {
    valgrind --tool=callgrind --callgrind-out-file=/dev/null \
        "$ringside" bench --workload "$1" --ticks "$2" 2>&1 | sed -n 's/.*Collected : //p'
}

printf '%-10s %19s %7s\n' workload 'instructions a tick' target
while read -r workload ticks target; do
    long=$(instructions "$workload" "$ticks")
    short=$(instructions "$workload" 1)
    printf '%-10s %19d %7d\n' "$workload" $(((long - short) / ticks)) "$target"
done <<'END'
boxers 200000 450
bots 200000 800
chaos 30000 7000
END

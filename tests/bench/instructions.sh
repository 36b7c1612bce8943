#!/usr/bin/env bash
# Usage: instructions.sh RINGSIDE API-BENCH
# Counts instructions with callgrind: a long run of each piece of work, less a run of one, which is
# the cost of starting and of loading the data.
set -euo pipefail

ringside=$1 api=$2
if ! command -v valgrind >/dev/null; then
    echo "Skipping the instruction counts, which need valgrind."
    exit 0
fi

# instructions PROGRAM WORK COUNT
instructions() {
    local run=("$api" "$2" "$3")
    [[ $1 == api ]] || run=("$ringside" bench --workload "$2" --ticks "$3")
    valgrind --tool=callgrind --callgrind-out-file=/dev/null "${run[@]}" 2>&1 |
        sed -n 's/.*Collected : //p'
}

printf '%-12s %12s %7s\n' work instructions target
while read -r program work count target; do
    long=$(instructions "$program" "$work" "$count")
    short=$(instructions "$program" "$work" 1)
    printf '%-12s %12d %7d\n' "$work" $(((long - short) / count)) "$target"
done <<'END'
bench boxers 200000 450
bench bots 200000 800
bench chaos 30000 5000
bench tournament 200000 700
api observe 10000 250
api save 10000 600
api trace 2000 12000
END

#!/bin/sh
# Usage: report.sh TEST
# Runs one test for `make check`. All its output goes to its log; its totals, the reasons for
# skips and the end of a failed test's output also go to the console, which is descriptor 9.
set -u

output=$(mktemp) || exit 99
trap 'rm -f "$output"' EXIT
trap 'exit 99' HUP INT TERM

"$@" >"$output" 2>&1 9>&-
status=$?
cat "$output"

summary=$(case $status in
    0) grep -aE '^[0-9]+ passed, |^SKIP' "$output" ;;
    77) tail -n 1 "$output" ;;
    *) tail -n 40 "$output" ;;
esac)
# In one write, so that tests which end together do not mix their lines.
if [ -n "$summary" ]; then
    printf '%s:\n%s\n' "${1##*/}" "$summary" >"$output"
    cat "$output" >&9
fi
exit "$status"

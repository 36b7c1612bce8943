#!/usr/bin/env bash
# Runs every scenario under tests/scenarios/, at any depth, on the frozen data; but those in lab/
# are there to guard data/, and run on that.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

ran=0 failed=0
while IFS= read -r -d '' scenario; do
    ran=$((ran + 1))
    data=$RINGSIDE_DATA
    [[ $scenario != "$SOURCE_DIR"/tests/scenarios/lab/* ]] || data=$SOURCE_DIR/data
    RINGSIDE_DATA=$data "$RINGSIDE" trace --quiet "$scenario" || failed=$((failed + 1))
done < <(find "$SOURCE_DIR/tests/scenarios" -iname '*.json' ! -name '.*' -print0 | sort -z)

[ "$ran" -gt 0 ] || fail "no scenarios were found"
[ "$failed" -eq 0 ] || fail "$failed of $ran scenarios failed"
echo "$ran scenarios passed"

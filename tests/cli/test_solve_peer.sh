#!/usr/bin/env bash
# `solve` against lrsnash, an independent solver, on 100 moments of CPU fights.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

command -v lrsnash >/dev/null || skip "lrsnash is not installed"
RINGSIDE_DATA=$SOURCE_DIR/data python3 "$SOURCE_DIR/tests/cli/solve_peer.py" "$RINGSIDE" || fail "they disagree"

#!/usr/bin/env bash
# Other games' frame data, typed in, gives their published figures back.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

python3 "$SOURCE_DIR/tests/cli/published.py" "$RINGSIDE" "$SOURCE_DIR/man/examples/footsies" ||
    fail "a figure differs"

# shellcheck shell=bash
# Sourced by each script test. It runs in a scratch folder, which is also its home, and the
# program reads the frozen data. The first failure ends the test.
set -euo pipefail

: "${SOURCE_DIR:=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)}"
: "${RINGSIDE:=$SOURCE_DIR/build/ringside}"

scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
cd "$scratch"
export HOME=$scratch RINGSIDE_DATA=$SOURCE_DIR/tests/frozen
unset XDG_CONFIG_HOME XDG_STATE_HOME

fail() {
    echo "FAIL: ${BASH_SOURCE[-1]##*/}:${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

skip() {
    echo "SKIP: $*" >&2
    exit 77
}

# run STATUS ARGUMENT...: runs the program into the files "out" and "err", and checks its status.
run() {
    local expected=$1 status=0
    shift
    "$RINGSIDE" "$@" >out 2>err || status=$?
    [ "$status" -eq "$expected" ] || fail "ringside $*: status $status, not $expected: $(cat err)"
}

# has FILE TEXT, lacks FILE TEXT: whether the file contains that exact text.
has() {
    grep -qF -- "$2" "$1" || fail "$1 lacks '$2': $(head -c 2000 "$1")"
}

lacks() {
    ! grep -qF -- "$2" "$1" || fail "$1 has '$2': $(head -c 2000 "$1")"
}

is_empty() {
    [ ! -s "$1" ] || fail "$1 is not empty: $(head -c 2000 "$1")"
}

same() {
    cmp -s "$1" "$2" || fail "$1 and $2 differ: $(diff "$1" "$2" | head -n 20)"
}

# write FILE TEXT: makes the folders on the way.
write() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "$2" >"$1"
}

# holds FILE EXPRESSION: the Python expression is true, with the JSON file's members as variables.
holds() {
    python3 -c 'import json, sys; sys.exit(not eval(f"({sys.argv[2]})", json.load(open(sys.argv[1]))))' \
        "$1" "$2" || fail "not true of $1: $2: $(head -c 2000 "$1")"
}

# await COMMAND...: waits until the command succeeds.
await() {
    local deadline=$((SECONDS + 120))
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep 0.02
    done
}

# The commands, and the options of one, as --help lists them, sorted.
list_commands() {
    "$RINGSIDE" --help | sed -n '/^Options/q; s/^  \([a-z]\{1,\}\).*/\1/p' | sort
}

list_options() {
    "$RINGSIDE" "$1" --help </dev/null | sed -n 's/^  \(--[a-z0-9-]*\).*/\1/p' | sort
}

#!/bin/bash
# Past a limit the refusal is clear, under a cap on memory and processor time; and a write that
# fails loses nothing.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

# refused MESSAGE ARGUMENT...
refused() {
    (
        ulimit -t 60
        [ "${SANITIZERS-}" = yes ] || ulimit -v 400000
        run 1 "${@:2}" </dev/null
    )
    has err "$1"
}

# generate FILE EXPRESSION
generate() {
    mkdir -p "$(dirname "$1")"
    python3 -c "import json; print($2)" >"$1"
}

mkdir huge endless fifo
truncate -s 1G huge/timing.json
ln -s /dev/zero endless/timing.json
mkfifo fifo/timing.json
generate deep/timing.json "'[' * 500000"
generate wide/timing.json "json.dumps({f'k{i}': 1 for i in range(50000)})"
generate tall/art/dragon.txt "'format 1\nclip idle\n' + '|x\n' * 100000"
refused 'limit of 1048576 bytes' check --data huge
refused 'not a regular file' check --data endless
refused 'not a regular file' check --data fifo
refused 'limit of 32' check --data deep
refused 'limit of 1024' check --data wide
refused 'at most 32 rows' check --data tall

for file in huge/timing.json /dev/zero; do
    refused 'larger than the limit' trace $file
    refused 'larger than the limit' replay --verify $file
    refused 'larger than the limit' merge $file
done

scenario="'ticks': 10000000, 'fighters': [{'id': 'dragon'}]"
generate values.json "[0] * 2000000"
generate inputs.json "json.dumps({$scenario, 'inputs': [{'tick': 0, 'seat': 1, 'hold': 'block'}] * 21})"
generate expect.json \
    "json.dumps({$scenario, 'expect': [{'tick': 0, 'until': 9999999, 'round': 1}] * 21})"
refused 'more values than the limit' trace values.json
refused 'inputs: together they last longer than the limit' trace inputs.json
refused 'expect: together they last longer than the limit' trace expect.json

# A limit on the size of files stands in for a full disk. Messages go through a pipe, to escape it.
# keeps FILE ARGUMENT...
keeps() {
    local status=0
    write "$1" precious
    (ulimit -f 0 && exec "$RINGSIDE" "${@:2}") 2>&1 | cat >err || status=$?
    [ $status -eq 1 ] || fail "ringside ${*:2}: status $status on a full disk: $(cat err)"
    has err 'File too large'
    has "$1" precious
    find . -name '*.tmp' >left
    is_empty left
}
duel=(--p1 dragon --p2 bull --matches 1)
keeps report.json sim "${duel[@]}" --output report.json
keeps one.replay sim "${duel[@]}" --match 1 --record one.replay
keeps report.json compare default default "${duel[@]}" --output report.json
keeps report.json merge "$SOURCE_DIR"/tests/formats/shard-1-?.json --output report.json
keeps copy/match.json init copy
[ ! -e copy/timing.json ] || fail 'init left part of a file'
keeps combos/mine.json combos sapper --depth 2 --write combos

if [ -w /dev/full ]; then
    "$RINGSIDE" sim "${duel[@]}" >/dev/full 2>err && fail 'a full disk went unnoticed'
    has err 'cannot write the output: No space left'
fi

# Once its matches are played, a run that waits on a pipe can still be ended.
mkfifo unread
"$RINGSIDE" sim "${duel[@]}" --output unread 2>/dev/null &
is_ended() { ! kill "$1" 2>/dev/null; }
is_waiting() { grep -qs 'wait_for_partner\|fifo_open\|pipe_wait' /proc/"$1"/wchan || ((++polls > 100)); }
polls=0
await is_waiting $!
await is_ended $!

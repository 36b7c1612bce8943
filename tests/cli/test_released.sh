#!/usr/bin/env bash
# What the first release wrote (commit a9a25e5) still verifies, and means what it meant. Its replays
# hold every fighter and enemy under both rule sets, four seats, the levels, reloads, rewinds and a
# net match. `mine` is its `init` folder, which the traces and frames.json were made with.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

python3 -m tarfile -e "$SOURCE_DIR/tests/formats/release-1.tar.xz" .

# again FILE ARGUMENT...: runs the command that wrote the file.
again() {
    run 0 "${@:2}"
    mv out "$1.new"
}

for replay in default tournament four-seats levels reloads rewinds net press-as-buffer-fires; do
    run 0 replay --verify "$replay.replay"
    has out "ticks match"
done
again reloads.trace trace reloads.replay
for scenario in *.scenario; do
    again "${scenario%.*}.trace" trace "$scenario" --data mine
done

RINGSIDE_DATA=$SOURCE_DIR/data run 0 check --data mine
lacks err dojo
again frames.json frames --data mine --format json
again merged.json merge "$SOURCE_DIR"/tests/formats/shard-1-?.json --format json
python3 "$SOURCE_DIR/tests/cli/keeps.py" ./*.trace frames.json merged.json || fail "an output changed"

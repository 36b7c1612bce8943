#!/usr/bin/env bash
# The trace command, on scenarios and replays.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

scenario=$SOURCE_DIR/tests/formats/scenario-1.json
replay=$SOURCE_DIR/tests/formats/replay-1.replay

run 0 trace "$scenario"
is_empty err
[ "$(wc -l <out)" -eq 60 ] || fail "60 ticks gave $(wc -l <out) lines"
sed -n 8p out >line
grep -qE '^\{"tick": 7, "hash": "[0-9a-f]{16}", "fighters": ' line || fail "$(cat line)"
has line '{"seat": 1, "id": "dragon", "state": "attack", "move": "jab", "stage": 0, "frame": 7, "progress": 0.25, "pose": "jab.strike", "buffered": null, "hp": 80, "stamina": 100, "meter": 0, "x": -1, "y": 0, "facing": 1}'
has line '"entities": [], "events": [{"type": "hit", "by": 1, "to": 2, "move": "jab", "damage": 5}]'
mv out clean

run 0 trace <(printf '\xef\xbb\xbf' && sed 's/$/\r/' "$scenario")
same out clean
run 0 trace - <"$scenario"
same out clean
# Node gives a child a socket for its standard input, and it may be non-blocking.
python3 - "$RINGSIDE" "$scenario" >out <<'EOF'
import socket, subprocess, sys
ours, theirs = socket.socketpair()
theirs.setblocking(False)
child = subprocess.Popen([sys.argv[1], "trace", "-"], stdin=theirs)
theirs.close()
ours.sendall(b" " * 1000000 + open(sys.argv[2], "rb").read())
ours.close()
sys.exit(child.wait())
EOF
same out clean

# An unmet expectation still leaves the whole trace to read.
run 1 trace "$scenario" --set timing.commit_frames.jab=32
has err 'tick 7: seat 2: state is "idle", expected "hit"'
[ "$(wc -l <out)" -eq 60 ] || fail "the trace stopped early"

write cpus.json '{"ticks": 300, "fighters": [{"id": "bull", "cpu": 1}, {"id": "viper", "cpu": 1}]}'
run 0 trace cpus.json --seed 5
mv out five
run 0 trace cpus.json --seed 5
same out five
run 0 trace cpus.json --seed 6
! cmp -s out five || fail "the seed changed nothing"

run 1 trace missing.json
has err missing.json
is_empty out
run 2 trace

# A replay needs no data but its own.
RINGSIDE_DATA=/nonexistent run 0 trace "$replay"
is_empty err
[ "$(wc -l <out)" -eq 150 ] || fail "150 ticks gave $(wc -l <out) lines"
# The jab of tick 0 hits on 7; that of tick 100 comes after a reload that made its commit 20.
grep -q '^{"tick": 7, .*"type": "hit"' out || fail "no hit on tick 7"
grep -q '^{"tick": 105, .*"type": "hit"' out || fail "no hit on tick 105"

head -c -20 "$replay" >cut.replay
run 1 trace cut.replay
has err 'cut short or damaged; it plays up to tick'
has out '"tick": 59,'

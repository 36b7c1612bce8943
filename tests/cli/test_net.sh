#!/usr/bin/env bash
# Real processes on loopback, with no terminal.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

trap 'jobs -p | xargs -r kill 2>/dev/null; rm -rf "$scratch"' EXIT

# await FILE TEXT
await() {
    for _ in $(seq 1200); do
        grep -qF -- "$2" "$1" 2>/dev/null && return
        sleep 0.05
    done
    fail "$1 never had '$2': $(cat "$1")"
}

# start_host NAME ARGUMENT...: sets $host to its process, and $address.
start_host() {
    "$RINGSIDE" host --headless --bind 127.0.0.1 --port 0 --set match.rounds_to_win=1 \
        --set match.countdown_ticks=10 --set match.round_pause_ticks=10 "${@:2}" \
        >"$1.out" 2>"$1.err" &
    host=$!
    await "$1.out" "listening on 127.0.0.1:"
    address=$(sed -n 's/^listening on //p' "$1.out")
}

same_results() {
    grep '^match' "$1" >first || fail "$1 has no result"
    grep '^match' "$2" >second || fail "$2 has no result"
    same first second
}

run 2 join ::1
has err "IPv4 only"
run 2 host --bind '[::1]'
has err "IPv4 only"
run 2 watch 300.1.1.1
has err "is not an address"
run 2 join 127.0.0.1:99999
has err "is not a port"
run 2 host --bind 127.0.0.1 --port 0 --code 'two words'
has err "A join code is"
run 2 host --bind 127.0.0.1 --port 0 --fighter dargon
has err dragon

start_host four --teams A,B,A,B --code sesame --matches 2 --set match.round_seconds=2
run 1 host --headless --bind 127.0.0.1 --port "${address#*:}"
has err "is in use"
run 1 join "$address" --headless --code barley
has err "not the host's join code"
players=()
for seat in 2 3 4; do
    "$RINGSIDE" join "$address" --headless --code sesame --matches 2 >"p$seat.out" 2>"p$seat.err" &
    players+=($!)
done
await four.err "has begun"
run 1 join "$address" --headless --code sesame
has err "The match is full"
for process in "$host" "${players[@]}"; do
    wait "$process" || fail "a player failed: $(cat ./*.err)"
done
has four.out "match 2 ticks"
for seat in 2 3 4; do
    same_results four.out "p$seat.out"
done

command -v python3 >/dev/null || skip "the relay needs python3"
start_host duel --cpu 1 --fighter sapper --record host.replay --set match.round_seconds=8
python3 "$SOURCE_DIR/tests/cli/relay.py" "${address#*:}" >relay.out &
relay=$!
await relay.out "listening on"
"$RINGSIDE" join "$(sed -n 's/^listening on //p' relay.out)" --headless --cpu 1 \
    --fighter wrecker --record guest.replay >guest.out 2>guest.err &
guest=$!
await duel.err "has begun"
run 0 watch "$address" --headless
wait "$guest" || fail "the guest failed: $(cat guest.err)"
wait "$host" || fail "the host failed: $(cat duel.err)"
kill "$relay"
wait "$relay"
cat relay.out
lacks relay.out "lost 0 "
same_results duel.out guest.out
same_results duel.out out
hash=$(sed -n 's/.* hash \([0-9a-f]*\) .*/\1/p' guest.out)
for replay in host.replay guest.replay; do
    run 0 replay "$replay" --verify
    run 0 trace "$replay"
    tail -n 1 out >last
    has last "$hash"
done

#!/usr/bin/env bash
# The combos command, and the scenarios that it writes.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

run 0 combos dragon
has out 'dragon against dragon, searched to 10 moves: no true combos'

run 0 combos sapper --format json --depth 3
has out '{"moves": ["chain", "chain", "chain"], "damage": 19, "infinite": false,'
has out '"depth": 3}'

write loose/timing.json '{ "hit_frames": 30 }'
run 0 combos dragon --data loose --format json --write found
has out '{"moves": ["jab", "jab"], "damage": 10, "infinite": true,'
has out '{"moves": ["jab", "cross"], "damage": 19, "infinite": false,'
has out '"scenario": "found/dragon-01.json"'
for scenario in found/*.json; do
    run 0 trace --quiet --data loose "$scenario"
    # Under the usual timing the defender's block comes in time.
    run 1 trace "$scenario"
    has out '"type": "blocked"'
done

run 2 combos dragon --against nobody
run 2 combos dragon --depth 1
run 1 combos dragon --write loose/timing.json

# Cancels, counter hits and meter, in the table and in scenarios that play out.
mechanics=(--data "$SOURCE_DIR/tests/mechanics")
run 0 combos master "${mechanics[@]}" --depth 2 --write master
has out 'low_kick xx fireball'
has out 'launcher, juggle rising_fist'
for route in 'counter elbow, low_kick' 'low_kick xx super'; do
    run 0 trace "${mechanics[@]}" "$(grep -l "\"$route\"" master/*.json)"
    has out '"hits": 2'
done

# A saved trial names moves and no inputs, and is a scenario like any other.
run 2 combos sapper --trials
has err 'needs --write'
run 0 combos sapper --depth 2 --write trials --trials
for trial in trials/*.json; do
    has "$trial" '"as": "combo"'
    lacks "$trial" '"inputs"'
done
run 0 trace --quiet "$trial"

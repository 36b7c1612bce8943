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

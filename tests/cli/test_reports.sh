#!/usr/bin/env bash
# The output of the frames and bench commands.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

run 0 frames Dragon --format json
has out '{"fighter": "dragon", "moves": ['
has out '{"move": "jab", "commit": 28, "hit_frame": 7, "damage": 5, "on_hit": -9, "on_block": -20,'
run 0 frames dragon --format csv --set timing.commit_frames.jab=20
has out 'fighter,move,commit,hit_frame,damage,on_hit,on_block,'
has out 'dragon,jab,20,5,5,-3,-14,'
run 0 frames
grep -qE '^jab +a1 +28 +7 +5 +-9 +-20 +1 +2.60$' out || fail "no row for the jab: $(head out)"
has out 'punished on hit by jab, cross, hook'
has out 'flame, charged'
write odd/fighters/_odd_.json '{ "extends": "dragon", "name": "<i>a|b</i>" }'
run 0 frames _odd_ --data odd --format markdown
has out '### \<i>a\|b\</i> (\_odd\_) against its mirror'
has out '| jab | a1 | 28 | 7 | 5 | -9 | -20 |'
run 0 combos sapper --depth 3 --format markdown
has out '| chain > chain > chain |'
run 0 sim --data odd --p1 _odd_ --p2 bull --matches 1 --output sim.md
has sim.md '| \_odd\_ | jab | '
run 0 compare default odd --p1 dragon --p2 bull --matches 1 --format markdown
has out '| Wins | A | B | change |'
run 2 frames dargon
has err '"dragon"'
is_empty out

# field WORKLOAD KEY: a value from bench's JSON.
field() {
    sed -n "/\"$1\"/s/.*\"$2\": \"\{0,1\}\([0-9a-f]*\).*/\1/p" out
}

run 0 bench --ticks 20000 --format json
for workload in boxers bots chaos tournament; do
    has out "{\"name\": \"$workload\", \"ticks\": 20000, \"ticks_per_second\": "
done
# A round that ran to the bell would take 3,600 ticks, so these ended in KOs.
[ "$(field boxers rounds)" -gt 10 ] || fail "the boxers did not fight: $(cat out)"
[ "$(field bots rounds)" -gt 6 ] || fail "the bots did not fight: $(cat out)"
[ "$(field chaos projectiles)" -ge 32 ] || fail "too few projectiles: $(cat out)"
hash=$(field chaos hash)
run 0 bench --ticks 20000 --format json --workload chaos
has out "\"hash\": \"$hash\""
lacks out boxers
run 2 bench --workload nothing
run 2 bench --ticks 0

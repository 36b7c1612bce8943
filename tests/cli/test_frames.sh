#!/usr/bin/env bash
# The frames command on a fighter that uses every mechanic, and against another defender.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

mechanics=(--data "$SOURCE_DIR/tests/mechanics")

run 0 frames master "${mechanics[@]}"
has out '2a3       low                 7       3        24      10  KD +29       -12   2.40'
has out 'invincible on frames 1-6'
has out 'costs 100 meter'
has out 'cannot be broken'

run 0 frames master "${mechanics[@]}" --format json
has out '"table": {"startup": 5, "active": 5, "recovery": 12, "on_hit": 0, "on_block": -2, "damage": 6, "guard": "low", "reach": 2.4,'

# Each measured table, pasted back as a move, measures the same.
tables() {
    python3 - "$1" <<'END'
import json, sys
moves = {m["move"]: m for m in json.load(open(sys.argv[1]))["moves"]}
names = "jab", "long_kick", "low_kick", "chop", "sweep", "piledriver"
print(json.dumps({"moves": {
    name: {"input": f"a{i + 1}", "table": {**moves[name]["table"], "cancel": []}}
    for i, name in enumerate(names)}}))
END
}
write pasted/fighters/copy.json "$(tables out)"
run 0 frames copy --data pasted --format json
tables out | cmp - pasted/fighters/copy.json || fail "a pasted table measured differently"

run 0 frames master --against master "${mechanics[@]}"
has out 'frame trap into jab (2), low_kick (3)'
run 0 frames dragon --against blade
has out 'Dragon (dragon) against Blade'
has out 'best punish: slash for'
run 0 frames dragon --against blade --format json
has out '"against": "blade", "quickest": 6,'
has out '"best_punish": {"moves": ["slash"], "damage":'
run 0 frames dragon --against blade --format csv
has out ',best_punish,punish_damage,gaps'
run 2 frames dragon --against nobody

#!/usr/bin/env bash
# The compare command: changes of values and of frame data, and telling effects from noise.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

short=(--set match.rounds_to_win=1)
mkdir same
write quick/timing.json '{ "commit_frames": { "jab": 20 } }'
write strong/fighters/bull.json '{ "power": 9, "hp": 900 }'
write more/fighters/twin.json '{ "extends": "dragon" }'

# With the same seeds, the same data moves nothing at all.
run 0 compare default same --matches 1 "${short[@]}" --format json
holds out 'values == frames == [] and len(pairs) == 66 and len(fighters) == 12'
holds out 'all(v["change"] == 0 and not v["beyond_noise"] for v in pairs + fighters)'

run 0 compare same quick --p1 dragon --p2 dragon --matches 2 --format json
holds out 'values == [{"path": "timing.commit_frames.jab", "a": 28, "b": 20}]'
holds out '{(c["field"], c["a"], c["b"]) for c in frames if c["move"] == "jab" and type(c["a"]) == int} ==
    {("commit", 28, 20), ("hit_frame", 7, 5), ("startup", 7, 5), ("on_hit", -9, -3), ("on_block", -20, -14),
     ("recovery", 20, 14)}'
run 0 compare same quick --matches 1 "${short[@]}"
has out 'jab: dragon, tiger,'
has out 'commit 28 -> 20, hit_frame 7 -> 5'
has out 'No win rate moved by more than noise'
[ "$(wc -L <out)" -le 80 ] || fail "the table is over 80 columns wide"

# Only the bull's matches change, and its gain shows from either side of a pair.
run 0 compare same strong --matches 4 "${short[@]}" --jobs 3 --output three.json
holds three.json '[v["fighter"] for v in fighters if v["beyond_noise"] and v["change"] > 0] == ["bull"]'
holds three.json 'all(v["change"] == 0 for v in pairs if "bull" not in (v["fighter"], v["opponent"]))'
run 0 compare same strong --matches 4 "${short[@]}" --jobs 1 --format json
same three.json out

# Each side is what sim gives for that folder.
run 0 sim --data strong --matches 4 --all "${short[@]}" --rows fighters
holds three.json "[v['b'] for v in fighters] == [$(tail -n +2 out | cut -d, -f6 | paste -sd,)]"

run 0 compare same more --matches 1 "${short[@]}" --format csv
has err 'twin is left out: only more has it'
has out 'fighter,opponent,matches,a,b,change,margin,p_value,beyond_noise,partial'
run 1 compare same nowhere
has err nowhere
run 2 compare same
run 2 compare same quick --data strong

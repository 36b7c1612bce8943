#!/usr/bin/env bash
# The sweep command, and the ranges that it shares with tune.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

short=(--set match.rounds_to_win=1)
three=(--fighters 'dragon,tiger,bull' --matches 10 "${short[@]}")

run 0 sweep --vary fighters.bull.hp=10:910:450 "${three[@]}" --jobs 3 --output hp.json
holds hp.json 'fighter == "bull" and [p["value"] for p in points] == [10, 460, 910]'
holds hp.json 'points[0]["high"] < 0.5 < points[2]["low"] and not any(p["marks"] for p in points)'
run 0 sweep --vary ' Fighters.Bull.HP = 10 : 910 : 450' "${three[@]}" --jobs 1 --format csv
holds hp.json "[p['win_rate'] for p in points] == [$(tail -n +2 out | cut -d, -f7 | paste -sd,)]"

# A point is what sim gives for that value.
run 0 sweep --vary fighters.bull.hp=80:90:10 "${three[@]}" --output near.json
run 0 sim --set fighters.bull.hp=90 "${three[@]}" --rows fighters
holds near.json "points[1]['wins'] == $(grep bull out | cut -d, -f3)"

# The jab commits for 28 and hits on 7, so it is hit_frames - 21 on hit, and links into itself at +8.
mirror=(--p1 dragon --p2 dragon --matches 2 "${short[@]}")
run 0 sweep --vary timing.hit_frames=27:30:1 "${mirror[@]}" --format json
holds out '[[(c["a"], c["b"]) for c in p["frames"] if (c["move"], c["field"]) == ("jab", "on_hit")] for p in points] ==
    [[], [(6, 7)], [(7, 8)], [(8, 9)]]'
holds out '[(p["value"], m["kind"]) for p in points for m in p["marks"] if m["with"] == "jab" and m["move"] in ("jab", None)] ==
    [(29, "link"), (29, "infinite")]'
run 0 sweep --vary timing.hit_frames=12:30:18 "${mirror[@]}"
has out 'lost punish, jab on hit by cross: dragon'
grep -qE '^ +30 .*=O?.*\+L-P\+I$' out || fail "no marks in the plot: $(cat out)"
grep -qE '^ *> 12 ' out || fail "the data's value is not marked: $(cat out)"

# A value that is derived until it is written, and one with decimals.
run 0 sweep --vary timing.startup_frames.jab=3:4 "${mirror[@]}" --format markdown
has out 'hit_frame 3 -> 4'
run 0 sweep --vary 'fighters.*.power=1:1.25' "${mirror[@]}" --format json
holds out '[p["value"] for p in points] == [1, 1.05, 1.1, 1.15, 1.2, 1.25]'

refuses() {
    run 2 sweep --vary "$2" --output no.json
    has err "$1"
    [ ! -e no.json ] || fail 'a refused sweep wrote its report'
}
refuses 'did you mean fighters.bull.hp?' fighters.bul.hp=1:2
refuses 'matches no value' 'fighters.*.nothing=1:2'
refuses 'the range is empty' fighters.bull.hp=90:80
refuses 'expected PATH=LOW:HIGH' fighters.bull.hp=90
refuses 'a whole number' fighters.bull.hp=80.5:90
refuses 'for the step' fighters.bull.hp=80:90:0
refuses '201 points' fighters.bull.hp=1:900:1
refuses 'not a number' fighters.bull.guard=0:1
refuses 'does not load at' fighters.blade.moves.slash.stages.0.length=1:20
run 2 sweep

#!/usr/bin/env bash
# The tune command.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

# Seven of one fighter are even. Three of them have a fault: too much health, too little, and power.
write plain/match.json '{ "rounds_to_win": 1 }'
for id in a b c d e f g; do
    write plain/fighters/$id.json '{ "extends": "boxer", "hp": 40, "power": 1 }'
done
cp -r plain faulty
write faulty/fighters/a.json '{ "extends": "boxer", "hp": 400, "power": 1 } // a typo'
write faulty/fighters/b.json '{ "extends": "boxer", "hp": 15, "power": 1 }'
write faulty/fighters/c.json '{ "extends": "boxer", "hp": 40, "power": 2 }'
roster=(--fighters 'a,b,c,d,e,f,g')

run 0 tune --data faulty "${roster[@]}" --vary 'fighters.*.hp=10:120:1' --vary fighters.c.power=0.5:2 \
    --within 12 --write mended --output tuned.json
holds tuned.json 'outcome == "met" and seed != search_seed and all(g["met"] for g in goals)'
holds tuned.json '[g["before"] > 0.65 for g in goals[:3]] == [True, False, True] and goals[1]["before"] < 0.2'
holds tuned.json 'all(v["path"][9] in "abc" or abs(v["b"] - 40) <= 4 for v in values)'
has mended/fighters/a.json '// a typo'
same mended/match.json faulty/match.json
run 0 sim --data mended "${roster[@]}" --matches 40 --seed 77 --format json
holds out 'all(0.35 < f["win_rate"] < 0.65 for f in fighters)'

# What is even already is left alone.
run 0 tune --data plain --fighters d,e --vary 'fighters.*.hp=10:120' --within 15 --write unchanged
has out 'nothing changes'
diff -r plain unchanged || fail 'the copy differs'

# Goals for each pair, and under each style, are held to their own tolerances.
cp -r plain uneven
write uneven/fighters/b.json '{ "extends": "boxer", "hp": 20, "power": 1 }'
uneven=(--data uneven --fighters 'a,b,c' --vary fighters.b.hp=10:90 --within 15 --matches 200)
run 0 tune "${uneven[@]}" --pairs-within 7 --write paired --output paired.json
holds paired.json '[g["opponent"] for g in goals] == [None] * 3 + ["b", "c", "c"]'
holds paired.json 'all(abs(g["after"] - 0.5) <= g["within"] == 0.07 for g in goals[3:])'
holds paired.json 'values[0]["b"] > 30'
run 0 tune "${uneven[@]}" --styles rushdown:1,balanced:0 --styles-within 6 --write styled --output styled.json
holds styled.json '[g["style"] for g in goals[3::3]] == ["rushdown:1", "balanced:0"]'
holds styled.json 'all(abs(g["after"] - 0.5) <= 0.06 for g in goals[3:]) and values[0]["b"] > 30'

run 0 tune --data plain --fighters dragon,bull --vary fighters.dragon.hp=10:900 --within 15 \
    --chart "$SOURCE_DIR/tests/formats/chart-1.json" --write sample --format csv
has out 'dragon,bull,0.6,'

# One that inherits a tuned value keeps its own.
write plain/fighters/e.json '{ "extends": "d" }'
write heir.json '{ "matchups": { "d": { "f": 0.95 }, "e": { "f": 0.5 } } }'
run 0 tune --data plain --fighters d,e,f --vary fighters.d.hp=10:200 --vary fighters.e.hp=39:41 \
    --chart heir.json --within 15 --write pinned
grep -qE '"hp": (39|40|41)' pinned/fighters/e.json || fail "the heir followed: $(cat out)"

pair=(--data faulty --fighters 'b,d' --within 10)
run 1 tune "${pair[@]}" --vary fighters.b.hp=10:20 --write short
has out 'out of reach'
has out 'fighters.b.hp 15 -> 20'
has short/fighters/b.json '"hp": 20'

# A chart as an editor may save it, and any number of threads.
printf '\xEF\xBB\xBF{ "matchups": { "B": { "d": 0.7, "b": 0.5, }, "d": { "b": "0.3" } } } // wanted\r\n' >chart.json
for jobs in 1 3; do
    rm -rf charted
    run 0 tune "${pair[@]}" --vary fighters.b.hp=10:90 --chart chart.json --jobs $jobs \
        --write charted --output $jobs.json
done
same 1.json 3.json
holds 1.json 'len(goals) == 1 and 0.6 <= goals[0]["after"] <= 0.8 and values[0]["b"] > 40'

# Only a long stun would help the weak one, and from 29 its jab is an infinite.
write stunning/match.json '{ "rounds_to_win": 1 }'
write stunning/fighters/weak.json '{ "extends": "boxer", "hp": 15, "punch_speed": 1 }'
run 1 tune --data stunning --fighters weak,blade --cpu 1:mash-a1 --cpu 2:mash-a1 --within 15 \
    --vary timing.hit_frames=12:60 --write stunned --output held.json
holds held.json 'outcome == "out_of_reach" and held == ["timing.hit_frames"]'
run 0 combos weak --data stunned --sequences
lacks out infinite

# A --set of a tuned value is folded in, and init's copy stays whole.
run 0 init whole
run 0 tune --data whole --rules tournament --set match.rounds_to_win=1 --set fighters.dragon.hp=30 \
    --fighters dragon,bull --vary fighters.dragon.hp=20:200 --within 15 --write layered
has out 'Play it with --rules tournament --data layered --set match.rounds_to_win=1'
run 0 compare whole layered --p1 dragon --p2 bull --matches 1 --format json
holds out 'values == []'

run 0 tune --rules tournament --set match.rounds_to_win=1 --set fighters.dragon.hp=30 \
    --fighters dragon,bull --vary fighters.dragon.hp=20:200 --within 15 --write shifted
has shifted/fighters/dragon.json '"hp": { "add": '
run 0 frames dragon --rules tournament --data shifted
is_empty err

# Ctrl-C, here sent by the program in seat 2, keeps what there is: a value brought into its range.
# shellcheck disable=SC2016
run 130 tune "${pair[@]}" --vary fighters.b.hp=20:90 --jobs 1 --write kept --format json \
    --bot '2:kill -INT $PPID; cat >/dev/null' --bot-timeout 60000
holds out 'outcome == "interrupted" and confirmations == 0'
has kept/fighters/b.json '"hp": 20'

refuses() {
    run "$1" tune --fighters dragon,bull "${@:3}"
    has err "$2"
    [ -z "$(find . -name 'no*')" ] || fail 'a refused run wrote something'
}
hp=(--vary 'fighters.*.hp=10:90')
refuses 2 'needs --vary' --write no
refuses 2 'matches no value' --vary 'fighters.*.health=1:2' --write no
refuses 2 'needs --styles' "${hp[@]}" --styles-within 5 --write no
refuses 2 'only --within' "${hp[@]}" --pairs-within 5 --chart chart.json --write no
refuses 2 'given twice' "${hp[@]}" --vary fighters.bull.hp=1:2 --write no
refuses 2 'gains an infinite' --vary timing.hit_frames=40:50 --write no
refuses 1 'is there already' "${hp[@]}" --write mended
refuses 1 'cannot make the folder' "${hp[@]}" --write no/such
for chart in '"tiger" is not among|"tiger": {}' 'from 0.05 to 0.95|"bull": { "dragon": 60 }' \
    'disagrees|"bull": { "dragon": 0.6 }, "dragon": { "bull": 0.6 }' 'expected a match-up|'; do
    write bad.json "{ \"matchups\": { ${chart#*|} } }"
    refuses 1 "${chart%|*}" "${hp[@]}" --chart bad.json --write no
done

#!/usr/bin/env bash
# The sim command: its counts, its formats, single matches, and being interrupted.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

pair=(--p1 dragon --p2 bull)

# The same bytes for any number of jobs, and others for another seed.
for format in table json csv; do
    run 0 sim --all --matches 1 --jobs 1 --format "$format" --output "one.$format"
    run 0 sim --all --matches 1 --jobs 5 --format "$format"
    same "one.$format" out
    is_empty err
done
run 0 sim --all --matches 1 --seed 2 --format csv
! cmp -s out one.csv || fail "the seed changed nothing"

holds one.json 'len(fighters) == 12 and len(pairs) == played == 66 and not partial'
holds one.json 'all(p["p1_wins"] + p["p2_wins"] + p["draws"] == p["matches"] == 1 for p in pairs)'
holds one.json 'all(f["matches"] == 11 for f in fighters)'
holds one.json 'all(m["hits"] <= m["uses"] for f in fighters for m in f["moves"])'
has one.csv 'p1,p2,matches,p1_wins,p2_wins,draws,'
[ "$(wc -l <one.csv)" -eq 67 ] || fail "the CSV does not have a line for each pair"
[ "$(wc -L <one.table)" -le 80 ] || fail "the table is over 80 columns wide"
lacks one.table $'\e'
run 0 merge one.json --colour always
has out $'\e['
sed $'s/\e\\[[0-9;]*m//g; s/ *$//' out >plain
same one.table plain

# A pair keeps its seats. In a round robin the fighters swap, and the players stay.
idle=(--cpu 2:blocker --set match.rounds_to_win=1)
run 0 sim "${pair[@]}" --matches 4 "${idle[@]}" --format json
holds out '[pairs[0][key] for key in ("p1", "p2", "p1_wins", "seat1_wins")] == ["dragon", "bull", 4, 4]'
holds out 'players == ["balanced:1", "blocker:1"]'
run 0 sim --all --matches 2 --bot 2:true --format json
holds out 'all(p["p1_wins"] == p["p2_wins"] == 1 and p["seat1_wins"] == 2 for p in pairs)'

# Nobody attacks, so each of three rounds runs to the bell; with no bell, the match is capped.
shy=(--cpu 1:blocker --cpu 2:blocker --matches 2)
run 0 sim "${pair[@]}" "${shy[@]}" --set match.round_seconds=5 --format json
holds out '[pairs[0][key] for key in ("draws", "rounds", "knockouts", "mean_round_ticks", "capped")] == [2, 6, 0, 300, 0]'
run 0 sim "${pair[@]}" "${shy[@]}" --set match.round_seconds=0 --format json
holds out 'pairs[0]["capped"] == pairs[0]["draws"] == 2'

# One match of a run, as a replay whose trace has the counts that the report gives.
run 0 sim "${pair[@]}" --matches 3 --output all.json
for match in 1 2 3; do
    run 0 sim "${pair[@]}" --matches 3 --match "$match" --record "$match.replay"
    run 0 trace "$match.replay"
    grep -o '{"type": [^}]*}' out >>events
done
count() {
    grep -c "\"type\": \"$1\", \"by\": 1,.* \"move\": \"jab\"" events || true
}
damage=$(sed -n 's/.*"by": 1,.* "move": "jab", "damage": \([0-9]*\).*/+\1/p' events | tr -d '\n')
holds all.json "[fighters[0]['moves'][0][key] for key in ('uses', 'hits', 'blocked', 'damage')] ==
    [$(count start), $(count hit), $(count blocked), $damage]"
holds all.json "pairs[0]['rounds'] == $(grep -c round_over events) >= 6"

run 0 sim "${pair[@]}" --matches 1 --rows moves
has out 'fighter,move,uses,hits,blocked,parried,damage,hit_rate,partial'
has out 'bull,uppercut,'

# Ctrl-C, here sent by the program in seat 2 as its third match begins.
cat >interrupter <<'END'
while read -r line; do
    case $line in *'"match": 3,'*) kill -INT "$1" && read -r line ;; esac
    echo {}
done
END
echo kept >report.json
# shellcheck disable=SC2016
run 130 sim "${pair[@]}" --jobs 1 --bot '2:sh interrupter $PPID' --bot-timeout 60000 --output report.json
holds out 'partial and played == pairs[0]["p1_wins"] == 2 and matches_per_pair == 100'
has err partial
has report.json kept
mv out partial.json
run 1 merge partial.json
has err 'shard 1/1 is partial'

run 1 sim "${pair[@]}" --matches 100000000 --output missing/report.json
has err 'missing/report.json: error: cannot write'
for usage in '' '--p1 dragon' '--all --p1 dragon --p2 bull' '--p1 dragon --p2 bul' \
    '--all --matches 0' '--all --shard 0/2' '--all --shard 3/2' '--all --shard 2' '--all --cpu 3' \
    '--all --cpu 1:2' '--all --cpu 1 --bot 1:cat' '--all --bot 1:' '--all --record x' \
    '--all --matches 1 --match 67' '--all --match 1 --shard 1/2'; do
    read -ra words <<<"$usage"
    run 2 sim "${words[@]}"
    is_empty out
done

#!/usr/bin/env bash
# --fighters and --styles, in sim, merge and compare.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

# A masher of a1 wins with the first of these, and a masher of a2 with the second.
write two/fighters/first.json '{ "extends": "dragon", "moves": { "jab": { "stages": [{ "hitboxes": [{ "reach": 2.6, "damage": 60 }] }] } } }'
write two/fighters/second.json '{ "extends": "dragon", "moves": { "cross": { "stages": [{ "hitboxes": [{ "reach": 2.6, "damage": 60 }] }] } } }'
write two/match.json '{ "rounds_to_win": 1 }'
play=(--data two --fighters 'second, first' --matches 12)
styles=(--styles 'mash-a1,mash-a2,balanced:0.5')

run 0 sim "${play[@]}" "${styles[@]}" --jobs 1 --output whole.json
holds whole.json 'played == 36 and not partial and [f["fighter"] for f in fighters] == ["first", "second"]'
holds whole.json '[s["style"] for s in styles] == ["mash-a1:1", "mash-a2:1", "balanced:0.5"]'
holds whole.json '[s["fighters"][0]["rank"] for s in styles[:2]] == [1, 2]'
holds whole.json 'all((f["lowest"], f["highest"], f["depends_on_bot"]) == (0, 1, True) for f in fighters)'
holds whole.json 'pairs[0]["p1_wins"] == sum(s["pairs"][0]["p1_wins"] for s in styles)'
run 0 merge whole.json
grep -qE '^first +100.0 +0.0 .* 0-100 +1-2!$' out || fail "no flag: $(cat out)"
run 0 merge whole.json --rows styles
has out 'mash-a2:1,second,12,12,0,0,1,'

# Each style plays what it would play alone.
run 0 sim "${play[@]}" --cpu 1:0.5 --cpu 2:0.5 --rows pairs
holds whole.json "styles[2]['pairs'][0]['p1_wins'] == $(tail -n 1 out | cut -d, -f4)"

# Two matches cannot tell the bots apart.
run 0 sim --data two --fighters first,second --matches 2 "${styles[@]}" --format json
holds out 'not any(f["depends_on_bot"] for f in fighters)'

for shard in 1 2 3 4 5; do
    run 0 sim "${play[@]}" "${styles[@]}" --jobs 3 --shard $shard/5 --output $shard.json
done
run 0 merge [1-5].json --format json
same out whole.json
run 0 sim "${play[@]}" --styles mash-a1,mash-a2,counter --shard 5/5 --output 5.json
run 1 merge [1-5].json
has err 'list of styles'

write even/fighters/first.json '{ "extends": "dragon" }'
write even/fighters/second.json '{ "extends": "dragon" }'
run 0 compare even two --fighters first,second --matches 12 --styles mash-a1,mash-a2 --format json
holds out 'pairs[0]["matches"] == 24 and len(a["styles"]) == 2'
holds out '[side["fighters"][0]["depends_on_bot"] for side in (a, b)] == [False, True]'

refuses() {
    run 2 sim "${@:2}" --output no.json
    has err "$1"
    [ ! -e no.json ] || fail 'a refused run wrote its report'
}
refuses '"bull"' --fighters dragon,bul
refuses twice --fighters dragon,bull,Dragon
refuses 'two or more' --fighters dragon
refuses 'expected either' --fighters dragon,bull --p1 dragon --p2 bull
refuses '"rushdown"' --all --styles rushdwn
refuses twice --all --styles counter,counter:1
refuses 'expected a list' --all --styles counter,
refuses 'needs a seat' --all --styles counter --cpu 1 --cpu 2
refuses 'needs --styles' --all --rows styles
run 2 compare default two --fighters dragon,blade,nobody

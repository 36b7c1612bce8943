#!/usr/bin/env bash
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

cat >clean.csv <<'END'
Move,Input,Startup,Active,Recovery,On Hit,On Block,Damage,Guard,Cancel
Jab,5LP,4,3,6,5,2,30,mid,chain special
Low Kick,2MK,5,5,12,0,-2,60,low,special
Sweep,2HK,7,3,24,KD,-12,90,low,
Elbow,236P,12,2,20,2,-6,100,mid,
END
run 0 import clean.csv --id Kai --write clean
is_empty err
has out "4 moves from 4 rows, and 1000 health"
holds clean/fighters/kai.json 'moves["elbow"]["input"] == ["236a1", "236a2", "236a3"]
    and moves["jab"]["table"]["cancel"] == ["chain", "special"] and moves["sweep"]["table"]["knockdown"] > 0'
run 0 frames kai --data clean --format json
holds out '[(m["startup"], m["active"], m["commit"], m["on_hit"], m["on_block"], m["damage"])
    for m in moves if m["move"] == "low_kick"] == [(4, 5, 21, 0, -2, 60)]'

# The same sheet as a spreadsheet in another country saves it.
printf '%s\r\n' $'\xef\xbb\xbfKai, second draft;;;' ';;;' \
    'move;INPUT;Start-up (f);active;Recovery;on_hit;Block adv;Dmg;Guard;Cancel' 'Normals;;;' \
    "Jab;st.LP;4f;3;6;'+5;+2;30;Mid;\"chain, special\"" '' \
    $'Low Kick;cr.MK;5;5;12;0;\xe2\x88\x922;60\xc2\xa0;LOW;special' \
    $'Sweep;crouching HK;\xef\xbc\x97;3;24;HKD;\xe2\x80\x9312;90;low;-' 'Elbow;qcf+P;12;2;20;2;-6;100;;' >>typed.csv
run 0 import typed.csv --id kai --write typed
is_empty err
same clean/fighters/kai.json typed/fighters/kai.json
tr , '\t' <clean.csv | iconv -t UTF-16 >tabs.txt
run 0 import tabs.txt --id kai --write tabs
same clean/fighters/kai.json tabs/fighters/kai.json

# Each cell that cannot be expressed is named, and the rest is kept.
cat clean.csv - >odd.csv <<'END'
Twin,6HP,9,2(4)2,15,1,-3,40*60,mid,
Hold,HP (hold),9,2,15,1,-3,40,mid,
Again,5LP,4,3,6,5,2,30,mid,
Wild,6LP,4,3,6,-50,2,30,mid,
Late,6MP,4,3,6,1,2,30[20],mid,dash
END
run 0 import odd.csv --id kai --write odd
has out "5 moves from 9 rows"
has err 'odd.csv:6: warning: Twin, active: "2(4)2" is not one whole number; the move is left out'
has err 'odd.csv:6: warning: Twin, damage: "40*60"'
has err 'odd.csv:7: warning: Hold, input: "HP (hold)"'
has err 'odd.csv:8: warning: Again, input: "5LP" does not load'
has err 'odd.csv:9: warning: Wild, on_hit: "-50" does not load'
has err 'odd.csv:10: warning: Late, damage: "30[20]" has a second value'
has err 'odd.csv:10: warning: Late, cancel: "dash"'

# What `frames` prints comes back as the same moves.
figures() {
    python3 -c 'import csv, sys
for row in csv.DictReader(sys.stdin):
    print([row[key] for key in "move commit startup active damage on_hit on_block reach button".split()])' <out
}
run 0 frames dragon --format csv
figures >before
mv out dragon.csv
run 0 import dragon.csv --id twin --write twin
run 0 frames twin --data twin --format csv
figures >after
same before after

tail -n +2 clean.csv >headless.csv
run 1 import headless.csv --id kai --write none
has err "no row is a header"
head -n 1 clean.csv >empty.csv
run 1 import empty.csv --id kai --write none
has err "no row makes a move"
run 2 import clean.csv --id ../kai --write none
[ ! -e none ] || fail "a refused import wrote something"
run 1 import odd.csv --id kai --write clean
has err "--replace"
same clean/fighters/kai.json typed/fighters/kai.json

#!/usr/bin/env bash
# Small games built as fighters, with their answers worked out by hand.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

write mine/fighters/toy.json '{"format": 1, "name": "Toy", "hp": 500, "moves": {
  "hit": {"input": "a1", "table": {"startup": 4, "active": 1, "recovery": 30, "on_hit": 0, "on_block": -10,
          "damage": 10, "push": 0, "block_push": 0}},
  "grab": {"input": "a2", "table": {"startup": 6, "active": 1, "recovery": 4, "damage": 20, "guard": "throw",
           "breakable": false, "stun": 4}},
  "low": {"input": "a3", "table": {"startup": 20, "active": 1, "recovery": 9, "on_hit": 0, "on_block": 0,
          "damage": 6, "guard": "low"}},
  "high": {"input": "a4", "table": {"startup": 20, "active": 1, "recovery": 9, "on_hit": 0, "on_block": 0,
           "damage": 12, "guard": "overhead"}}}}'
write mine/match.json '{"damage": {"counter": 1}}'
write near.json '{"ticks": 1, "fighters": [{"id": "toy", "x": -0.6}, {"id": "toy", "x": 0.6}]}'
weights='[[round(o["weight"], 3) for o in s["options"]] for s in seats]'

# The low beats one block for 6 and the overhead the other for 12, so the low is used twice as often.
run 0 solve near.json --data mine --options 1:low,high --options 2:block,block_low --format json
holds out "payoffs == [[6, 0], [0, 12]] and value == 4 and $weights == [[0.667, 0.333]] * 2"

# Hit beats grab for 10, grab beats block for 20, and a blocked hit is punished by the grab for 20.
# In such a circle each option's weight goes by the payoff between the other two.
three=(--data mine --options "1:hit,grab,block" --options "2:hit,grab,block")
run 0 solve near.json "${three[@]}" --format json --write cells
holds out "payoffs == [[0, 10, -20], [-10, 0, 20], [20, -20, 0]] and $weights == [[0.4, 0.4, 0.2]] * 2"
run 0 trace cells/3-1.json --data mine
tail -n 1 out >last
holds last '[fighter["hp"] for fighter in fighters] == [500, 480]'

run 0 solve near.json --data mine --options 1:hit,hit@9,wait --options 2:grab
has out "P1 toy should mix: hit 100%"
has out "never worth taking: hit@9, wait"
run 0 solve near.json "${three[@]}" --format markdown
has out "| hit "

# A blocked hit at -10: the blocker chooses when its stun ends, 10 ticks before the attacker.
write blocked.json '{"ticks": 5, "fighters": [{"id": "toy", "x": -0.6}, {"id": "toy", "x": 0.6}],
  "inputs": [{"tick": 0, "seat": 1, "press": "hit"}, {"tick": 0, "seat": 2, "hold": "block", "ticks": 5}]}'
run 0 solve blocked.json --data mine --options 1:block --options 2:hit --format json
holds out 'payoffs == [[-10]] and seats[0]["free_in"] - seats[1]["free_in"] == 10'

run 0 solve near.json --data mine --jobs 1 --format json
mv out alone
run 0 solve near.json --data mine --jobs 3 --format json
same alone out

run 1 solve near.json --data mine --options 1:hti --write none
has err 'did you mean "hit"'
run 1 solve near.json --data mine --options 1:hit@999
has err "0 to 120 ticks"
run 2 solve near.json --data mine --options 3:hit
write over.json '{"ticks": 9, "fighters": [{"id": "toy", "x": -0.6}, {"id": "toy", "x": 0.6, "hp": 1}],
  "inputs": [{"tick": 0, "seat": 1, "press": "hit"}]}'
run 1 solve over.json --data mine --write none
has err "nobody has a choice to make"
[ ! -e none ] || fail "a refused solve wrote something"

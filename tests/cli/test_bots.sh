#!/usr/bin/env bash
# Outside programs in a seat: the protocol, the example, and every way to forfeit.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

sim=(sim --p1 dragon --p2 dragon --set match.rounds_to_win=1 --bot-timeout 30000 --format json)
example="python3 '$SOURCE_DIR/man/examples/punisher.py'"

# The example beats random play from either seat, with the same result for any number of jobs.
run 0 "${sim[@]}" --matches 4 --bot "1:$example" --cpu 2:random --jobs 1 --output one
holds one 'pairs[0]["p1_wins"] == 4'
run 0 "${sim[@]}" --matches 4 --bot "1:$example" --cpu 2:random --jobs 3
same one out
run 0 "${sim[@]}" --matches 4 --bot "2:$example" --cpu 1:random
holds out 'pairs[0]["p2_wins"] == 4'
is_empty err

# A program is sent the match's own trace, and its answer to a tick is the next one's input.
cat >scribe <<'END'
while read -r line; do
    printf '%s\n' "$line" >>log
    case $line in
    *'"tick": 109,'*) printf '{"Press": ["jab"], "aim": 0.30000000000000004}\r\n' ;;
    *) echo '{"hold": [], "press": null}' ;;
    esac
done
END
run 0 "${sim[@]}" --matches 1 --bot '2:sh scribe' --record logged.replay
head -n 1 log >start
holds start 'type == "start" and protocol == 1 and seat == 2 and frames[1]["moves"][0]["commit"] == 28'
tail -n 1 log >end
holds end 'type == "end" and result == "loss"'
run 0 trace logged.replay
sed '1d; $d; s/"type": "tick", "seat": 2, //' log >sent
sed '$d' out >traced
same traced sent
grep '"tick": 110,' out >pressed
holds pressed 'fighters[1]["move"] == "jab" and fighters[1]["frame"] == 0'

# A move's id performs its motion from either side, though the bot names it on every tick.
for seat in 1 2; do
    run 0 sim --bot-timeout 30000 --data "$SOURCE_DIR/tests/mechanics" --p1 master --p2 master --matches 1 \
        --set match.round_seconds=1 --set match.countdown_ticks=0 --record motion.replay \
        --bot "$seat:while read -r _; do echo '{\"press\": \"fireball\"}'; done"
    run 0 trace motion.replay
    grep -m 1 "\"type\": \"start\", \"by\": $seat" out >started
    holds started "tick == 2 and fighters[$seat - 1]['move'] == 'fireball'"
done

# forfeits REASON COMMAND [TIMEOUT]
forfeits() {
    run 0 sim --p1 dragon --p2 bull --matches 3 --jobs 1 --format json --bot "2:$2" \
        --bot-timeout "${3:-30000}"
    holds out 'pairs[0]["p1_wins"] == pairs[0]["seat2_forfeits"] == 3'
    has err "seat 2 forfeits match 3: its program $1"
    lacks err $'\e'
}
forfeits 'exited with status 3' 'exit 3'
forfeits 'exited with status 127' './no-such-program'
forfeits 'exited with status 0' 'read -r line; echo {}'
forfeits 'died of signal 15' 'kill $$'
forfeits 'closed its output' 'exec sleep 600 >&-'
forfeits 'gave no answer in 50 ms' 'sleep 600' 10
forfeits 'printed more than one line' 'yes {}'
forfeits 'printed a line of over 4095 bytes' 'cat /dev/zero'
forfeits 'printed bytes that are not text' 'printf "{}\0\n"'
forfeits "answered 'hello?[2J'" 'printf "hello\033[2J\n"'
forfeits "answered '[]'" 'echo []'
forfeits "answered '{\"press\": \"jap\"}'" "echo '{\"press\": \"jap\"}'"
has err 'did you mean "jab"?'
forfeits "answered '{\"pres\": \"jab\"}'" "echo '{\"pres\": \"jab\"}'"

# One bad match costs that match alone.
run 0 "${sim[@]}" --matches 3 --jobs 1 --cpu 2:random --bot "1:sed -u '/\"match\": 2,/Q' | $example" \
    --set match.round_seconds=30
holds out 'pairs[0]["seat1_forfeits"] == 1 and pairs[0]["p1_wins"] == 2'

run 0 "${sim[@]}" --matches 1 --bot 1:true --bot 2:true
holds out 'pairs[0]["draws"] == pairs[0]["seat1_forfeits"] == pairs[0]["seat2_forfeits"] == 1'

# What a program started goes with it: the pipe closes only when its last holder has gone.
mkfifo held
{ cat held && touch released; } &
run 0 "${sim[@]}" --matches 1 --bot '2:exec 3>held; sleep 600 & echo nonsense; wait'
await test -e released

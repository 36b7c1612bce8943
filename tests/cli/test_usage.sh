#!/bin/bash
# What every command shares: options, help, exit statuses and failed output.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

run 0 --version
has out 'ringside '
run 0 --help
has out '--set PATH=VALUE'
is_empty err

# Every listed command describes itself within the width of a terminal.
list_commands >commands
has commands init
while read -r command; do
    run 0 "$command" --help </dev/null
    has out "usage: ringside $command"
    ! grep -q '.\{81\}' out || fail "the help of $command is too wide"
done <commands

run 0 check --rules tournament --seed 18446744073709551615
mv out spaced
run 0 check --rules=Tournament
same out spaced

refused() {
    local message=$1
    shift
    run 2 "$@"
    has err "$message"
    is_empty out
}
refused 'did you mean "check"?' chekc
refused 'did you mean --rules?' check --rule tournament
refused 'did you mean --data?' check -data x
refused '--data needs a value' check --data
refused '--data needs a value' check --data --rules tournament
refused '--rules is given twice' check --rules a --rules b
refused '--help takes no value' check --help=yes
refused '--seed takes a whole number' check --seed -1
refused '--set takes PATH=VALUE' check --set timing.hit_frames 14
refused 'unexpected argument "extra"' check extra
refused 'init needs DIR' init
refused 'unknown command "?[2J"' $'\e[2J'
refused 'options go after the command' --rules tournament check

run 0 init -- --odd
[ -f ./--odd/timing.json ] || fail 'an operand after -- was not taken as it is'

if [ -w /dev/full ]; then
    "$RINGSIDE" check >/dev/full 2>err && fail 'a full disk went unnoticed'
    has err 'cannot write the output: No space left'
fi

# A pipe whose only reader has gone.
mkfifo pipe
exec 4<>pipe
exec 5>pipe 4<&-
"$RINGSIDE" check >&5 2>err && fail 'a closed pipe went unnoticed'
is_empty err

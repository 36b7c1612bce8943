#!/bin/bash
# Bash completion offers every command and option, and the values that each takes.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"
# shellcheck source=src/cli/ringside.bash
. "$SOURCE_DIR/src/cli/ringside.bash"

ringside() { "$RINGSIDE" "$@"; }
compopt() { echo "[$2]" >>offered; }

# offers LINE: writes the candidates to the file "offered", as bash would ask for them.
offers() {
    COMP_LINE="ringside $1" COMP_POINT=$((9 + ${#1}))
    : >offered
    _ringside ringside "${1##*[ =:]}"
    ((${#COMPREPLY[@]} == 0)) || printf '%s\n' "${COMPREPLY[@]}" | sort -u >>offered
}

expect() {
    offers "$1"
    [ "$(paste -sd ' ' offered)" = "$2" ] || fail "'$1' offers '$(paste -sd ' ' offered)', not '$2'"
}

list_commands >commands
offers ''
same commands offered
while read -r command; do
    list_options "$command" >options
    offers "$command --"
    same options offered
done <commands

expect 'pl' play
expect 'help fra' frames
expect '--vers' --version
expect '--sound o' 'off on'
expect 'play --p1 t' 'tiger tortoise'
expect 'play --p1=t' 'tiger tortoise'
expect 'play --debug --p2 bull --rules ' 'default tournament'
expect 'frames --format ' 'csv json markdown table'
expect 'frames dra' dragon
expect 'play --seed ' ''
expect 'nonsense --' ''
expect 'trace ' '[default]'
expect 'play --record=' '[default]'
expect 'check --data ' '[dirnames]'
expect 'init ' '[dirnames]'
expect 'play --set tim' '[nospace] timing.'
expect 'play --set timing.commit_frames.j' '[nospace] timing.commit_frames.jab='

write 'my data/fighters/drake.json' '{ "extends": "dragon" }'
expect 'play --data my\ data --p1 dra' 'dragon drake'
expect 'play --data=~/missing --p1 dra' ''

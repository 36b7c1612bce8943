#!/bin/bash
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

# Without a terminal, every pose is printed with its name, at 80 columns.
run 0 poses DRAGON
has out "jab: 28 ticks, strikes on 7"
has out "uppercut.strike"
has out "ko: 35 ticks"
has out "/@@"
is_empty err
[ "$(wc -L <out)" -le 80 ] || fail "a line is wider than 80 columns"

run 0 poses dragon --set timing.commit_frames.jab=20
has out "jab: 20 ticks, strikes on 5"

write mine/art/dragon.txt $'format 1\nclip idle\n|<o_o>\nclip walk = idle'
run 0 poses dragon --data mine
has out "<o_o>"
has out "walk: drawn as idle"

write mine/art/dragon.txt $'format 1\nclip idle tocks 3'
run 1 poses dragon --data mine
has err "dragon.txt:2:11"
is_empty out

run 2 poses dargon
has err "dragon"
run 2 poses

# The manual's own example: the two displays under EXAMPLES.
display() {
    sed -n '/^\.Sh EXAMPLES/,/^\.Sh LIMITS/p' "$SOURCE_DIR/man/ringside-art.5" |
        awk -v wanted="$1" '/^\.Ed/ { on = 0 } on { print } /^\.Bd/ { on = ++count == wanted }'
}
write owl/fighters/owl.json "$(display 1)"
write owl/art/owl.txt "$(display 2)"
run 0 poses owl --data owl
has out "((xvx))"

#!/bin/bash
# Follows the manual's walk-through word for word.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

# Each display in the section is the file named just before it, or else commands to run.
awk '
    /^\.Sh/ { inside = $2 == "EXAMPLES" }
    !inside { next }
    /^\.Pa/ { file = $2 }
    /^\.Ed/ { copying = 0; if (file != "") print "END_OF_FILE"; file = "" }
    copying { gsub(/\\e/, "\\"); print }
    /^\.Bd/ { copying = 1; if (file != "") print "cat >" file " <<\\END_OF_FILE" }
' "$SOURCE_DIR/man/ringside-data.5" >walk-through.sh
has walk-through.sh 'cat >mine/fighters/slinger.json'

mkdir bin
ln -s "$RINGSIDE" bin/ringside
# The last step needs a terminal and a player.
grep -v '^ringside play' walk-through.sh | PATH=$PWD/bin:$PATH bash -e >out 2>err ||
    fail "the walk-through failed: $(cat err)"
is_empty err
tr -d ' ' <out >trace
has trace '"kind":"pebble"'
has trace '"type":"hit"'

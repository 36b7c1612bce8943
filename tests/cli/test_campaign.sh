#!/bin/bash
# check on a user's own level, and the campaign's usage.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

mkdir -p mine/levels
cp "$SOURCE_DIR/tests/formats/level-1.txt" mine/levels/yard.txt
run 0 check --data mine
has out "6 levels"
is_empty err

sed -i.bak -e 's/brawler b/brawlr b/' -e 's/{right} to/{rihgt} to/' mine/levels/yard.txt
run 1 check --data mine
has err 'yard.txt:22:6: error: unknown fighter "brawlr"; did you mean "brawler"?'
has err 'yard.txt:15:16: error: unknown control "rihgt"'

run 2 campaign --level 6
has err "expected 1 to 5"

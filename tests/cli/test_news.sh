#!/usr/bin/env bash
# After its tests, `make check` says what an edit did, and passes.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

news() {
    python3 "$SOURCE_DIR/tests/news.py" "$RINGSIDE" "$RINGSIDE_DATA" edited >out || fail "it failed"
}

cp -RL "$RINGSIDE_DATA" edited
chmod -R u+w edited
news
is_empty out

# A jab of 10 ticks lands on frame 2 and leaves 8, against a reaction of 12: +4, and 4 > 2 links.
sed -i.old 's/"jab": 28/"jab": 10/; s/"cross": 31/"cross": 40/' edited/timing.json
news
has out "jab: commit 28 -> 10, hit frame 7 -> 2, on hit -9 -> +4, on block -20 -> -7"
has out "(dragon and 8 more)"
has out "new infinite: jab, (jab)"
has out "warning"
lacks out "uppercut: commit"

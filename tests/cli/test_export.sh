#!/usr/bin/env bash
# export draws the ticks that were asked for, and keeps text from data as text.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

write jab.json '{"about": "<script>&\"]]>", "ticks": 30,
  "set": ["fighters.dragon.name=<b>&拳"],
  "fighters": [{"id": "dragon", "x": -1}, {"id": "tiger", "x": 1}],
  "inputs": [{"tick": 0, "seat": 1, "press": "jab"}]}'

# words FILE: the text of an SVG, which must be XML and hold nothing but shapes and text.
words() {
    python3 - "$1" >words <<'PYTHON' || fail "$1 is not a plain SVG"
import sys, xml.etree.ElementTree as tree
root = tree.parse(sys.argv[1]).getroot()
tags = {element.tag.split("}")[1] for element in root.iter()}
assert tags <= {"svg", "style", "g", "path", "text", "animateTransform"}, tags
print(" ".join(element.text for element in root.iter() if element.tag.endswith("text")))
PYTHON
}

run 0 export jab.json --output before.svg --from 6 --to 6
words before.svg
has words '<b>&'
has words '<script>&'
has words '90 Tiger'
lacks words 'startup'
lacks before.svg animateTransform

run 0 export jab.json --output hit.SVG --from 7 --to 7 --meter --boxes
words hit.SVG
lacks words '90 Tiger'
has words 'startup'
has words 'jab 7/28'

run 0 export jab.json --output whole.svg --width 120 --height 36
has whole.svg 'dur="500ms"'
has whole.svg 'viewBox="0 0 1080 648"'

run 0 export jab.json --output jab.cast --from 3 --to 999 --meter
python3 - <<'PYTHON' || fail "jab.cast is not the asciicast of 27 ticks"
import json
header, *events = map(json.loads, open("jab.cast", encoding="utf-8"))
assert (header["version"], header["width"], header["height"]) == (2, 80, 28), header
times = [event[0] for event in events]
assert times == sorted(times) and times[-1] == 0.45, times
shown = "".join(event[2] for event in events)
assert "拳" in shown and shown.count("\x1b[2J") == 1
PYTHON

# The same bytes, whatever the terminal and the locale.
NO_COLOR=1 TERM=dumb LC_ALL=C run 0 export - --output again.cast --from 3 --meter <jab.json
same jab.cast again.cast

run 0 export "$SOURCE_DIR/tests/formats/replay-1.replay" --output old.svg --to 0 --stage arena
words old.svg
has words '* RINGSIDE *'

write kept.svg kept
run 2 export jab.json
run 2 export jab.json --output jab.gif
has err ".cast or .svg"
run 2 export jab.json --output kept.svg --from 30
has err "after the last tick, 29"
write long.json '{"ticks": 18001, "fighters": [{"id": "dragon"}, {"id": "tiger"}]}'
run 2 export long.json --output kept.svg
has err "--from and --to"
run 1 export missing.json --output kept.svg
run 1 export jab.json --output missing/jab.svg
has kept.svg kept

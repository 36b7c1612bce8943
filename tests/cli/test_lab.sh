#!/usr/bin/env bash
# `replay --verify`, and what `lab` refuses before the terminal is touched.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

sample=$SOURCE_DIR/tests/formats/replay-1.replay
RINGSIDE_DATA=missing run 0 replay "$sample" --verify
has out "ok: "
is_empty err

head -c -3 "$sample" >cut.replay
run 1 replay cut.replay --verify
has out "incomplete: "
has err "cut short or damaged"

write notes.txt "not a fight"
run 1 replay notes.txt --verify
has err "not a Ringside replay"
run 1 lab notes.txt
has err "notes.txt:1"
run 1 lab missing.json
has err missing.json

run 2 lab --p2 brawlr
has err brawler
run 2 lab cut.replay --p1 dragon
has err "its own fighters"
run 2 lab cut.replay --record ./cut.replay
has err "would write over"

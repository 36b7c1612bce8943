#!/bin/bash
# ringside check and ringside init.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

# The frozen data shares the art of data/, where a user may have drawn a fighter that it lacks.
only_stray_art() {
    ! grep -v '/art/.*no fighter uses this file' "$1" || fail "$1 has other problems"
}

run 0 check
is_empty err
mv out clean

# A copy means the same as the shipped data, wherever it is and however it is saved.
folder='my données/v 1'
run 0 init "$folder"
same "$folder/timing.json" "$RINGSIDE_DATA/timing.json"
sed 's/$/\r/' "$RINGSIDE_DATA/timing.json" | iconv -f UTF-8 -t UTF-16 >"$folder/timing.json"
run 0 check --data "$folder"
same out clean
only_stray_art err

# It lies under a rule layer as the shipped data does.
run 0 frames dragon --rules tournament
mv out shipped
run 0 frames dragon --rules tournament --data "$folder"
same out shipped
only_stray_art err
write "$folder/fighters/dragon.json" '{ "hp": 7, "jumps": 2 }'
run 0 check --rules tournament --set fighters.dragon.jumps=2
mv out expected
run 0 check --rules tournament --data "$folder"
same out expected
cp "$SOURCE_DIR/tests/formats/copy-1.json" "$folder/copy.json"
rm "$folder/rules/tournament/match.json"
run 0 check --rules tournament --data "$folder"
same out expected

# Without the mark, as the first release made it, it lies over the rules, and init leaves it so.
mv "$folder" old
rm -r old/copy.json old/rules
run 0 init old
has out 'not marked as whole'
run 0 check --rules tournament --data old
has err "old/timing.json hides what these rules set for"
has err 'hit_frames.jab'
run 0 init "$folder"

# Each file that is not read is told where it belongs, and a file manager's copies stop nothing.
for file in bull.json owl.json timing.json.txt fighters/{grapplers/owl,'bull copy'}.json \
    fighters/bull.{txt,yaml} 'levels/1-first-steps (1).txt' levels/old/a.txt spare/timing.json \
    'rules/mine copy/match.json' rules/mine/{bull,'timing copy'}.json README.md match.json.bak; do
    write "stray/$file" 'never parsed'
done
run 0 check --data stray
same out clean
has err 'stray/bull.json: warning: ignored: it belongs at fighters/bull.json'
has err 'stray/owl.json: warning: ignored: a fighter belongs at fighters/ID.json'
has err 'grapplers/owl.json: warning: ignored: it belongs at fighters/owl.json'
has err "bull copy.json: warning: ignored: a fighter's file is named by its id"
has err 'bull.txt: warning: ignored: it belongs at art/bull.txt'
has err "(1).txt: warning: ignored: a level's file is named by its id"
has err 'spare/timing.json: warning: ignored: it belongs at the top'
has err "mine copy: warning: ignored: a rule set's folder is named by its id"
has err 'mine/bull.json: warning: ignored: it belongs at fighters/bull.json'
[ "$(grep -c 'warning: ignored' err)" -eq 13 ] || fail "not 13 warnings: $(cat err)"

# Other commands keep quiet about what may be a scenario or a report.
run 0 frames dragon --data stray
has err 'stray/bull.json'
lacks err 'stray/owl.json'

# It never overwrites, and it fills in what is missing.
write "$folder/timing.json" '{ "ko_frames": 0, "stun_frame": 3 }'
rm "$folder/match.json"
run 0 init "$folder"
has out 'Copied 1 file '
has "$folder/timing.json" '"ko_frames": 0'

# Every problem is printed, not only the first.
write "$folder/fighters/bull.json" '{ "hp": "lots" }'
run 1 check --data "$folder" --set match.round_seconds=-1
is_empty out
has err "$folder/timing.json:1:16: error: timing.ko_frames: expected a whole number from 1 to 600"
has err 'did you mean "stun_frames"?'
has err 'bull.json:1:9: error: fighters.bull.hp:'
has err '--set: error: match.round_seconds:'

run 0 check --set timing.commit_frames.jab=40
has err 'warning'

write file ''
run 1 init file/data
has err 'cannot make the folder'

#!/bin/bash
# ringside check and ringside init.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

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
is_empty err

run 0 check --rules tournament --data "$folder"
has err "$folder/timing.json hides what these rules set for"
has err 'hit_frames.jab'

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

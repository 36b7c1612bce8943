#!/usr/bin/env bash
# Shards join into the bytes of a single run, and the wrong shards are refused.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

sim=(sim --all --matches 1 --seed 18446744073709551615 --set match.round_seconds=4)
for shard in 1 2 3 4 5; do
    run 0 "${sim[@]}" --shard "$shard/5" --output "$shard.shard"
done
for form in '--format table' '--format csv' '--rows fighters' '--rows moves' '--format json'; do
    read -ra words <<<"$form"
    run 0 "${sim[@]}" "${words[@]}" --output single
    run 0 merge 4.shard 1.shard 5.shard 3.shard 2.shard "${words[@]}"
    same single out
done

# A shard that was saved again holds the same values.
sed 's/$/\r/' 1.shard >1.saved
{ printf '\xEF\xBB\xBF' && cat 2.shard; } >2.saved
python3 -m json.tool --sort-keys 3.shard >3.saved
iconv -f UTF-8 -t UTF-16 4.shard >4.saved
sed 's/"matches": \([0-9]*\)/"matches": \1.0/' 5.shard >5.saved
run 0 merge ./*.saved --format json
same single out

# More shards than matches.
for shard in 1 2 3; do
    run 0 sim --p1 bull --p2 bull --matches 2 --shard "$shard/3" --output "$shard.few"
done
run 0 sim --p1 bull --p2 bull --matches 2 --output mirror
run 0 merge ./*.few
same mirror out

# refused TEXT FILE...
refused() {
    run 1 merge "${@:2}"
    has err "$1"
    is_empty out
}
refused 'missing 2 of 5 shards: 2/5, 5/5' 1.shard 3.shard 4.shard
refused 'missing 4 of 5 shards: 2/5 to 5/5' 1.shard
refused '2.saved: error: shard 2/5 is repeated: 2.shard has it too' [1-5].shard 2.saved

# mixed TEXT OPTION...: shard 2 comes from a run that differs.
mixed() {
    run 0 sim "${@:2}" --output other.json
    refused "other.json: error: mixed runs: its $1 differs" 1.few other.json 3.few
}
mixed 'rules hash' --p1 bull --p2 bull --matches 2 --shard 2/3 --set timing.hit_frames=13
mixed 'seed' --p1 bull --p2 bull --matches 2 --shard 2/3 --seed 2
mixed 'number of matches' --p1 bull --p2 bull --matches 3 --shard 2/3
mixed 'number of shards' --p1 bull --p2 bull --matches 2 --shard 2/4
mixed 'player in seat 2' --p1 bull --p2 bull --matches 2 --shard 2/3 --cpu 2:0.5
mixed 'choice of fighters' --p1 bull --p2 viper --matches 2 --shard 2/3

# Any changed value, two that changed places, or a file cut short.
for edit in 's/"round_ticks": /&1/' 's/"engine": /&1/' 's/"low": 0/"low": 1/' \
    's/p1_wins/x/; s/p2_wins/p1_wins/; s/"x"/"p2_wins"/' '/"checksum"/d' '10q' 'd'; do
    sed "$edit" 2.few >damaged
    refused 'damaged: error: damaged' 1.few damaged 3.few
done
refused "not written by 'ringside sim --format json'" mirror
refused nowhere nowhere
sed 's/"format": 1/"format": 2/' 2.few >newer
refused format newer
run 0 sim --p1 bull --p2 bull --match 2 --output lone.json
refused 'not a shard' lone.json

# The first format stays readable.
run 0 merge "$SOURCE_DIR"/tests/formats/shard-1-{a,b}.json --format json
holds out 'played == pairs[0]["matches"] == 10 and shards == 1 and pairs[0]["p2"] == "bull"'

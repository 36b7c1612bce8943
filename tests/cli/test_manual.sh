#!/bin/bash
# The manual has every command and option, and its examples work word for word.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

# A command's options are in its own entry, or among those that commands share.
sed -n '/^\.Ss Options of every command/,/^\.Sh/p' "$SOURCE_DIR/man/ringside.6" >shared
for command in $(list_commands); do
    awk -v name="$command" '/^\.It Ic|^\.S[hs]/ { inside = $0 ~ "^\\.It Ic " name "( |$)" } inside' \
        "$SOURCE_DIR/man/ringside.6" >entry
    [ -s entry ] || fail "ringside(6) has no entry for $command"
    for option in $(list_options "$command"); do
        grep -qE -- "(Fl|,) ${option#-}( |\$)" entry shared || echo "$command $option"
    done
done >unlisted
is_empty unlisted

# A screen is opened and left, a batch is cut to one match, and netplay's words are only parsed.
ringside() {
    case $1 in
    host | join | watch) "$RINGSIDE" "$@" --help >/dev/null ;;
    sim | compare)
        local words=()
        while (($#)); do
            if [ "$1" = --matches ]; then shift; else words+=("$1"); fi
            shift
        done
        "$RINGSIDE" "${words[@]}" --matches 1
        ;;
    hall | menu | play | keys | poses | lab | replay | campaign | ladder | dojo | -*)
        python3 "$SOURCE_DIR/tests/cli/visit.py" "$RINGSIDE" "$@"
        ;;
    *) "$RINGSIDE" "$@" ;;
    esac
}

# Two machines' shards, in place of the hosts.
parallel() {
    for shard in 1 2; do
        mkdir -p shards/$shard
        ringside sim --p1 dragon --p2 bull --shard $shard/2 >shards/$shard/stdout
    done
}
export -f ringside parallel
export RINGSIDE SOURCE_DIR

for page in "$SOURCE_DIR"/man/ringside*.[567]; do
    name=${page##*/}
    mkdir "$name"
    cp -R "$SOURCE_DIR"/man/examples/* "$name"
    awk -f "$SOURCE_DIR/tests/cli/examples.awk" "$page" >"$name/examples.sh"
    (cd "$name" && bash -ex examples.sh >out 2>err) ||
        fail "an example in $name failed: $(tail -n 8 "$name/err")"
    lacks "$name/err" warning
done

has ringside.6/examples.sh 'ringside play'
tr -d ' ' <ringside-data.5/out >trace
has trace '"kind":"pebble"'
has trace '"type":"hit"'

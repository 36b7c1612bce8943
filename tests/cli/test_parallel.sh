#!/usr/bin/env bash
# The manual's recipe for many machines, through a real sshd, with a shard killed on the way.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

parallel --version 2>/dev/null | grep 'GNU parallel' >/dev/null || skip "GNU parallel is missing"
# shellcheck disable=SC2016
bash "$SOURCE_DIR/tests/support/sshd.sh" '. ./profile && exec sh -c "$SSH_ORIGINAL_COMMAND"' ||
    { [ $? -eq 77 ] && skip "needs OpenSSH and an account that can log in"; } || fail "cannot set sshd up"
sh serve 2>server.log &
server=$!
trap 'kill "$server"; rm -rf "$scratch"' EXIT
await grep -qs 'Server listening' server.log

# The far side's ringside notes each shard that it is asked for. The first time, shard 3 stalls in
# the middle of a match, to be killed there.
export RINGSIDE PATH=$scratch/bin:$PATH PARALLEL_SSH='ssh -F client'
for name in PATH HOME RINGSIDE RINGSIDE_DATA; do
    printf "export %s='%s'\n" "$name" "${!name}"
done >profile
mkdir bin
cat >bin/ringside <<'END'
#!/bin/sh
[ -z "$SSH_CONNECTION" ] || echo "$*" >>asked
case $* in
*' 3/4'*) [ -e victim ] || exec "$RINGSIDE" "$@" --bot "1:echo $$ >victim; cat >/dev/null" --bot-timeout 99000 ;;
esac
exec "$RINGSIDE" "$@"
END
chmod +x bin/ringside
unset SSH_CONNECTION
echo 2/ring >hosts

# The manual's own lines, at a smaller size.
recipe() {
    sed -n '/^parallel /,/^\.Ed/p' "$SOURCE_DIR/man/ringside-sim.7" | sed '/^\.Ed/,$d' |
        sed 's/\\e$/\\/; s/100000/2/; s/64/4/g'
}
recipe | sed '$d' >farm
recipe | tail -n 1 >gather

bash farm >farm.log 2>&1 &
farming=$!
await test -s victim
kill -KILL "$(cat victim)"
! wait "$farming" || fail "parallel did not notice the killed shard"
! bash gather >merged 2>err || fail "merged without the killed shard"
has err 'missing 1 of 4 shards: 3/4'

: >asked
bash farm >farm.log 2>&1 || fail "resuming failed: $(cat farm.log)"
[ "$(grep -o '[0-9]/4' asked)" = 3/4 ] || fail "resuming ran more than shard 3: $(cat asked)"
bash gather >merged
run 0 sim --all --matches 2
same out merged

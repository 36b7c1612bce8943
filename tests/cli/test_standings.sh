#!/usr/bin/env bash
# The standings of a hall of format 1, and what either command says of a database that it cannot use.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

sql() {
    python3 -c 'import sqlite3, sys; sqlite3.connect("hall/hall.db").executescript(sys.stdin.buffer.read().decode())'
}

mkdir hall
run 1 standings hall
has err "holds no hall"
sql <"$SOURCE_DIR/tests/formats/hall-1.sql"

run 0 standings hall
has out '1  =1+1,"x"    1531     2       0      0'
has out "Matches played in this hall: 2"

run 0 standings hall --format json
holds out '[(p["handle"], p["rating"], p["wins"]) for p in players] == [("=1+1,\"x\"", 1531, 2), ("\xc9mile\u62f3", 1469, 0)]'
holds out 'played == 2 and [pair["matches"] for pair in pairs] == [2]'
holds out '[(m["uses"], m["hits"]) for f in fighters if f["fighter"] == "dragon" for m in f["moves"] if m["move"] == "jab"] == [(3, 3)]'

run 0 standings hall --format csv
write expected "place,handle,rating,wins,losses,draws
1,\"'=1+1,\"\"x\"\"\",1531,2,0,0
2,Émile拳,1469,0,2,0"
same out expected

for rows in pairs fighters moves; do
    run 0 sim --p1 dragon --p2 tiger --matches 1 --format csv --rows "$rows"
    head -n 1 out >expected
    run 0 standings hall --rows "$rows"
    head -n 1 out >heading
    same heading expected
    has out dragon
done

# Whoever can write in the folder can put anything there.
sql <<<"UPDATE players SET handle = char(27) || '[2J' WHERE id = 1"
run 0 standings hall
has out "?[2J"

sql <<<"PRAGMA user_version = 2"
cp hall/hall.db newer.db
for command in standings hall; do
    run 1 "$command" hall
    has err "has format 2, and needs a newer Ringside"
    same hall/hall.db newer.db
done

write hall/hall.db "This is no database, though it is long enough to be taken for the start of one."
cp hall/hall.db broken.db
for command in standings hall; do
    run 1 "$command" hall
    has err "cannot be opened as a hall"
    same hall/hall.db broken.db
done

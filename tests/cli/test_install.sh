#!/usr/bin/env bash
# The installed program runs outside the checkout and reads its own data; uninstall removes it all.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

shopt -s nullglob
unset RINGSIDE_DATA MAKEFLAGS MFLAGS MAKELEVEL
prefix=$scratch/prefix
data=$prefix/share/ringside

[ "${SANITIZERS-}" != yes ] || skip "the copy installed here is built without sanitizers"

# The data's place is compiled in, so a new prefix needs a build of its own.
[ ! -f "$SOURCE_DIR/config.status" ] || skip "a tree configured in place allows no second build"
mkdir build
ln -s "$SOURCE_DIR" source
(cd build && ../source/configure --prefix="$prefix" --disable-dependency-tracking CFLAGS=-O0) \
    >log 2>&1 || fail "configure: $(tail log)"

build() {
    make -C build "$@" >log 2>&1 || fail "make $*: $(tail log)"
}

build install DESTDIR="$scratch/staged"
[ ! -e "$prefix" ] || fail "an install with DESTDIR wrote outside it"
build install
diff -r "staged$prefix" "$prefix" || fail "DESTDIR changed what is installed"
same "$SOURCE_DIR/data/timing.json" "$data/data/timing.json"
for page in "$SOURCE_DIR"/man/*.[1-9]; do
    same "$page" "$prefix/share/man/man${page##*.}/${page##*/}"
done
for schema in "$SOURCE_DIR"/schemas/*.json; do
    same "$schema" "$data/schemas/${schema##*/}"
done

RINGSIDE=$prefix/bin/ringside
run 0 check
write "$data/data/timing.json" '{ "installed_copy": 1 }'
run 1 check
cat out err >said
has said installed_copy

build uninstall
find "$prefix" ! -type d >left
is_empty left
[ ! -e "$data" ] || fail "uninstall left $data"

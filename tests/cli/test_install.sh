#!/usr/bin/env bash
# The installed program and library run outside the checkout, on their own data; uninstall
# removes it all.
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
for schema in "$SOURCE_DIR"/man/schemas/*.json; do
    same "$schema" "$data/schemas/${schema##*/}"
done
same "$SOURCE_DIR/src/cli/ringside.bash" \
    "$prefix/share/bash-completion/completions/ringside.bash"

RINGSIDE=$prefix/bin/ringside
run 0 check

# The examples play the same match, against the installed library alone.
library=$prefix/lib/libringside.so
examples=$prefix/share/doc/ringside/examples
read -ra flags < <(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs ringside)
cc -std=c99 -Wall -Werror "$examples/jab.c" "${flags[@]}" -o jab
LD_LIBRARY_PATH=$prefix/lib ./jab >from_c
LD_LIBRARY_PATH=$prefix/lib python3 "$examples/jab.py" >from_python
has from_c winner
same from_c from_python
nm -D --defined-only "$library" | awk '{ print $3 }' | sort >exported
grep -oE '\bringside_[a-z_]+\(' "$prefix/include/ringside.h" | tr -d '(' | sort -u >declared
same declared exported
ldd "$library" >needed
lacks needed curses
while read -r name; do
    has "$SOURCE_DIR/man/libringside.3" "$name"
done <declared

write "$data/data/timing.json" '{ "installed_copy": 1 }'
run 1 check
cat out err >said
has said installed_copy

build uninstall
find "$prefix" ! -type d >left
is_empty left
[ ! -e "$data" ] || fail "uninstall left $data"

#!/bin/bash
# ./bootstrap picks the right build tree. A tiny project stands in for ours, to keep this quick.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

# A test must never install a package.
write mocks/apt-get $'#!/bin/sh\nexit 1'
cp mocks/apt-get mocks/sudo
chmod +x mocks/*
PATH=$PWD/mocks:$PATH
unset MAKEFLAGS

mkdir "my game"
cd "my game"
cp "$SOURCE_DIR/bootstrap" .
touch configure.ac Makefile.in
write game.in $'#!/bin/sh\necho "first $*"'
cat >configure <<'END'
#!/bin/sh
source=$(dirname "$0")
if [ "$source" != . ] && [ -f "$source/config.status" ]; then
    echo "source directory already configured" >&2
    exit 1
fi
touch config.status
printf 'abs_top_builddir = %s\nringside: %s/game.in\n\tinstall $< $@\n' "$PWD" "$source" >Makefile
END
chmod +x bootstrap configure

./bootstrap play --cpu 2 >out
has out "first play --cpu 2"
[ ! -e Makefile ] || fail "it configured the top of the tree"

# The README's way to install configures the top, and later edits must still reach the game.
./configure
write game.in $'#!/bin/sh\necho "second $*"'
./bootstrap play keys >out
has out "second keys"

rm -r build
./bootstrap build
build/ringside check >out
has out "second check"

# A Mac: Homebrew, no apt-get, libtoolize under another name, and one library missing.
mkdir mac .git
for tool in sh cat cut dirname find grep uname; do ln -s "$(command -v $tool)" mac; done
for tool in cc make autoreconf automake glibtoolize brew; do write mac/$tool '#!/bin/sh'; done
write mac/pkg-config $'#!/bin/sh\n[ "$2" != libcjson ]'
find mac -type f -exec chmod +x {} +
if CC=cc PATH=$PWD/mac ./bootstrap build 2>err; then fail "it went on without cJSON"; fi
grep -qx "bootstrap: brew install cjson" err || fail "it asked for something else: $(cat err)"

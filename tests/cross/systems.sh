#!/usr/bin/env bash
# Usage: tests/cross/systems.sh [TARGET...]
# Compiles the source against the C headers of other systems, with zig. It links and runs nothing.
set -euo pipefail
cd "$(dirname "$0")/../.."

(($#)) || set -- aarch64-macos x86_64-freebsd x86_64-netbsd x86_64-linux-musl
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export ZIG_GLOBAL_CACHE_DIR=$work/cache ZIG_LOCAL_CACHE_DIR=$work/cache

# The libraries' headers are this machine's, and nothing else of /usr/include is seen.
mkdir "$work/include"
for header in cjson csv.h curses.h enet lpsolve ncurses.h ncurses_dll.h sqlite3.h term.h unctrl.h \
    utf8proc.h xxhash.h; do
    ln -s "/usr/include/$header" "$work/include"
done
echo '#define PACKAGE_VERSION ""' >"$work/include/config.h"
flags=(-std=c11 -O0 -g0 -Wall -Wextra -Werror -D_GNU_SOURCE -DNCURSES_WIDECHAR -Isrc
    -isystem "$work/include" -isystem "$work/include/cjson"
    -DPKGDATADIR='""' -DSOURCE_DIR='""' -DBUILD_DIR='""')

for target; do
    find src -name '*.c' -print0 |
        xargs -0 -P "$(nproc)" -I '{}' "${ZIG:-zig}" cc -target "$target" "${flags[@]}" -c '{}' -o /dev/null
    echo "the source compiles for $target"
done

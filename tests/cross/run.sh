#!/usr/bin/env bash
# Usage: tests/cross/run.sh [--update]
# Builds the sim and the CPU players with each compiler, optimisation level, word size and byte
# order, and holds each build to the hashes in golden.txt. A change to the "duels" or "crowds"
# lines that the frozen data does not explain needs a new ENGINE_VERSION.
set -euo pipefail
shopt -s extglob
cd "$(dirname "$0")/../.."

# A compiler with its flags, then what runs its programs.
targets=(
    'gcc -O0:' 'gcc -O2 -flto=auto:' 'clang -O0:' 'clang -O2:'
    'i686-linux-gnu-gcc -O0:qemu-i386' 'i686-linux-gnu-gcc -O2:qemu-i386'
    's390x-linux-gnu-gcc -O2:qemu-s390x'
)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
flags=(-std=c11 -D_GNU_SOURCE -Isrc -I"$work")

# xxHash is used as a header alone, so every target can have this machine's copy.
cp "$(pkg-config --variable=includedir libxxhash)/xxhash.h" "$work"
echo '#define PACKAGE_VERSION ""' >"$work/config.h"
read -ra libraries < <(pkg-config --cflags --libs libcjson libxxhash libutf8proc)
gcc "${flags[@]}" -DPKGDATADIR='""' -DSOURCE_DIR='""' -DBUILD_DIR='""' tests/cross/dump_rules.c \
    src/{base,sim,json,load}/*.c "${libraries[@]}" -lm -o "$work/dump_rules"
for rules in default tournament; do
    "$work/dump_rules" tests/frozen "$rules" >"$work/$rules"
done
"$work/dump_rules" tests/frozen default tests/mechanics >"$work/mechanics"

# Without ai/spec.c, which reads typed text and so needs libraries that the other targets lack.
engine=(src/sim/*.c src/measure/*.c src/ai/!(spec).c src/base/{command,geometry,input,memo,memory}.c
    src/load/{blob,rules_tables}.c)
for target in "${targets[@]}"; do
    read -ra compiler <<<"${target%:*}"
    read -ra runner <<<"${target#*:}"
    "${compiler[@]}" "${flags[@]}" -static tests/cross/fights.c "${engine[@]}" -o "$work/fights"
    for rules in default tournament mechanics; do
        "${runner[@]}" "$work/fights" <"$work/$rules" | sed "s/^/$rules /"
    done >"$work/hashes"
    if [[ ${1-} == --update ]]; then
        cp "$work/hashes" tests/cross/golden.txt
        exit
    fi
    diff tests/cross/golden.txt "$work/hashes"
    echo "golden hashes hold for ${target%:*}"
done

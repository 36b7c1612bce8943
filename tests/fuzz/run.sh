#!/usr/bin/env bash
# Usage: tests/fuzz/run.sh SECONDS [TARGET...]
# Fuzzes each target, or all of them, for that much processor time under ASan and UBSan. It needs
# clang. The corpus grows in build-fuzz/corpus/, and an input that fails is left in
# build-fuzz/finds/: once it is fixed, keep it in tests/fuzz/inputs/TARGET/.
set -euo pipefail
cd "$(dirname "$0")/../.."

seconds=${1:?usage: tests/fuzz/run.sh SECONDS [TARGET...]}
shift
work=build-fuzz

# Tracing comparisons would more than double the cost of a step. The dictionary stands in for it.
build() {
    [[ -f configure ]] || autoreconf --install
    mkdir -p $work/finds
    [[ -f $work/Makefile ]] || (cd $work && ../configure --quiet --enable-sanitizers CC=clang \
        CFLAGS='-O1 -g -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp')
    make --silent --no-print-directory -j"$(nproc)" -C $work fuzzer
}

# seed_parts FOLDER PREFIX FILE...: each file of a data folder, as target_data.c takes it.
seed_parts() {
    local file
    for file in "${@:3}"; do
        { echo "$2${file#"$1"/}" && cat "$file"; } >"$seeds/$2${file//\//-}"
    done
}

# The tests' own samples are seeds, besides the kept inputs.
seed() {
    local frozen=tests/frozen file
    case $1 in
    data)
        seed_parts $frozen '' $frozen/*.json $frozen/fighters/*.json
        seed_parts $frozen/rules/tournament + $frozen/rules/tournament/{,fighters/}*.json
        for file in match.json fighters/master.json art/master.txt; do
            echo "@@+$file" && cat "tests/mechanics/$file"
        done | tail -c +3 >"$seeds/mechanics"
        cp tests/formats/*.bundle "$seeds"
        ;;
    art) seed_parts $frozen '' $frozen/art/{,stages/}*.txt ;;
    level) seed_parts $frozen '' $frozen/levels/*.txt ;;
    scenario) cp tests/scenarios/*/*.json "$seeds" ;;
    shard) sed -z 's/,\s*"checksum": "[0-9a-f]*"//' tests/formats/shard-1-a.json >"$seeds/a" ;;
    preferences) cp tests/formats/{keys,settings,campaign}-*.json "$seeds" ;;
    esac
}

# The words that the code under test quotes, which are its keys and names.
dictionary() {
    local sources
    case $1 in
    data) sources=(src/load/*.c src/base/{state,input,colour}.c src/sim/rules.c) ;;
    art) sources=(src/load/{art*,backdrop_file,words}.c src/base/{art,colour}.c) ;;
    level) sources=(src/load/{level*,words}.c) ;;
    preferences) sources=(src/term/{key,bindings*}.c src/ui/{settings,campaign/save}.c) ;;
    sheet) sources=(src/analysis/{import,notation}.c) ;;
    *) sources=(src/{scenario,batch}/*.c src/match/setup.c src/base/{state,input}.c) ;;
    esac
    grep -ohE '"[a-z][a-z0-9_]*"' "${sources[@]}" | sort -u
    printf '"%s"\n' '\x0a@@' '\x0a@@--set\x0a' '\x1b[' '\x1b]11;rgb:' '\xef\xbb\xbf' '\xff\xfe' \
        '/*' '//' '\\u' null true false
}

# libFuzzer counts time by the clock, which on a busy machine says little, so it is stopped from here.
fuzz() {
    local target=$1 log=$work/$1.log used=0 now pid
    seeds=$work/seeds/$target
    mkdir -p "$seeds" "$work/corpus/$target"
    seed "$target"
    dictionary "$target" >"$work/$target.dict"
    FUZZ_TARGET=$target $work/fuzzer -max_len=12000 -len_control=50 -entropic=0 -timeout=60 \
        -print_final_stats=1 ${CI:+-seed=1} -dict="$work/$target.dict" -artifact_prefix="$work/finds/$target-" \
        "$work/corpus/$target" "$seeds" "tests/fuzz/inputs/$target" >"$log" 2>&1 &
    pid=$!
    while now=$(ps -o times= -p $pid); do
        used=$((now))
        ((used < seconds)) || kill -USR1 $pid 2>/dev/null || true
        sleep 0.5
    done
    if ! wait $pid; then
        grep -vE '^(#[0-9]+\s|")' "$log" | tail -n 60
        echo "$target: failed after $used s"
        return 1
    fi
    echo "$target: $used s, $(sed -n 's/^stat::number_of_executed_units: *//p' "$log") runs, no finds"
}

if (($# == 0)); then
    mapfile -t targets < <(ls tests/fuzz/inputs)
    set -- "${targets[@]}"
fi
build
export UBSAN_OPTIONS=print_stacktrace=1
status=0
for target; do
    fuzz "$target" || status=1
done
exit $status

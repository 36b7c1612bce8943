#!/usr/bin/env bash
# The source keeps to its design: includes and calls run one way, the sim is pure, and no fighter or
# move is named in C. Each rule is also shown a small tree that breaks it.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

# layers RULE TREE [DATA...]
layers() {
    python3 "$SOURCE_DIR/tests/cli/layers.py" "$@" >out 2>&1
}

layers includes "$SOURCE_DIR" || fail "$(cat out)"
layers circles "$SOURCE_DIR" || fail "$(cat out)"
layers purity "$SOURCE_DIR" || fail "$(cat out)"
layers names "$SOURCE_DIR" "$SOURCE_DIR/tests/frozen" "$SOURCE_DIR/data" || fail "$(cat out)"

plant() {
    rm -rf tree
    write tree/data/fighters/yeti.json '{"moves": {"maul": {}, "chain": {}}}'
    write tree/data/fighters/imp.json '{"moves": [{"id": "prod", "stages": [{"frames": 3}]}]}'
    write tree/src/base/util.c '#include <stdlib.h>
        int twice(int n) { return 2 * n; }
        void *grab(void) { return malloc(1); }'
    write tree/src/ui/menu.c 'int menu_rows(void) { return page_rows(); }'
    write "tree/src/$1" "$2"
}

# accepts RULE FILE TEXT, refuses RULE FILE TEXT MESSAGE
accepts() {
    plant "$2" "$3"
    layers "$1" tree tree/data || fail "$1 refused '$3': $(cat out)"
}

refuses() {
    plant "$2" "$3"
    ! layers "$1" tree tree/data || fail "$1 accepted '$3'"
    has out "$4"
}

accepts includes ui/a.c '#include "sim/world.h"'
accepts includes api/a.c '#include "ai/bot.h"'
refuses includes sim/a.c '#include "load/rules.h"' 'src/sim/a.c:1: sim/ may not include load/'
refuses includes sim/a.c '#  include <ui/menu.h>' 'sim/ may not include ui/'
refuses includes sim/a.c '#include "../ui/menu.h"' 'folder/file.h'
refuses includes draw/a.c '#include "sim/world.h"' 'draw/ may not include sim/'
refuses includes api/a.c '#include "net/peer.h"' 'api/ may not include net/'
refuses includes ui/a.c '#include "api/ringside.h"' 'ui/ may not include api/'
refuses includes misc/a.c '' 'misc/ has no place'

accepts circles ui/page.c 'int page_rows(void) { return 1; /* menu_rows() */ }'
refuses circles ui/page.c 'int page_rows(void) { return menu_rows(); }' 'ui/menu.c -> ui/page.c'

accepts purity sim/a.c '/* 0.5 of a double */ int twice(int);
    static const char *const names[] = { "1.5", "float" };
    int f(int n) { return twice(names[n][0]) + 0x1e5; }'
refuses purity sim/a.c 'double f(void);' 'floating point'
refuses purity sim/a.c 'int f(int n) { return n * 0.5; }' 'floating point'
refuses purity sim/a.c 'int f(int n) { return n * 1e3; }' 'floating point'
refuses purity sim/a.c 'int puts(const char *); void f(void) { puts(""); }' 'calls puts'
refuses purity sim/a.c 'long time(long *); long f(void) { return time(0); }' 'calls time'
refuses purity sim/a.c 'void *grab(void); void *f(void) { return grab(); }' 'calls malloc'
refuses purity sim/a.c 'int total = 1;' 'mutable global total'
refuses purity sim/a.c 'int f(void) { static int calls; return ++calls; }' 'mutable global'
refuses purity sim/a.c '_Thread_local int mine;' 'mutable global mine'

accepts names ui/a.c '/* "yeti" */ char *a[] = { "chain", "frames", "a maul or so", "simple" };'
refuses names ui/a.c 'char *a = "Yeti";' 'names yeti'
refuses names ui/a.c 'char *a = "maul.strike";' 'names maul'
refuses names ui/a.c 'char *a = "prod";' 'names prod'
refuses names ui/a.c 'if (!strcmp(move->id, "chain"))' 'names chain'
refuses names ui/a.c 'rules_find_move(rules, "chain");' 'names chain'

path_macros = -DPKGDATADIR='"$(pkgdatadir)"' -DSOURCE_DIR='"$(abs_top_srcdir)"' \
	-DBUILD_DIR='"$(abs_top_builddir)"'
AM_CPPFLAGS = -D_GNU_SOURCE -I$(top_srcdir)/src -I$(top_srcdir)/tests $(path_macros) \
	$(CJSON_CFLAGS) $(CURSES_CFLAGS) $(XXHASH_CFLAGS) $(UTF8PROC_CFLAGS) $(ENET_CFLAGS) \
	$(SQLITE_CFLAGS) $(CHECK_CFLAGS) $(VTERM_CFLAGS)
common_cflags = -std=c11 -pthread -fvisibility=hidden -Wall -Wextra -Wconversion -Wshadow \
	$(OPTION_CFLAGS)
AM_CFLAGS = $(common_cflags) $(OPTIMISE)
AM_LDFLAGS = $(LTO)
engine_libs = $(CJSON_LIBS) $(XXHASH_LIBS) $(UTF8PROC_LIBS) -lm
LDADD = libgame.a libcore.a libstep.a $(CSV_LIBS) $(LPSOLVE_LIBS) $(engine_libs) $(CURSES_LIBS) \
	$(ENET_LIBS) $(SQLITE_LIBS)

# libstep and libcore are the engine, with no curses or sockets. Their objects are
# position-independent and their symbols hidden, so the same ones serve the shared library. Only
# libstep, which runs on every tick, is optimised at link time, since each link pays for it again.
noinst_LIBRARIES = libstep.a libcore.a libgame.a
libstep_a_SOURCES =
libstep_a_CFLAGS = $(AM_CFLAGS) -fPIC $(LTO)
libcore_a_SOURCES =
libcore_a_CFLAGS = $(AM_CFLAGS) -fPIC
libgame_a_SOURCES =

lib_LTLIBRARIES = libringside.la
libringside_la_SOURCES =
libringside_la_LIBADD = -L. -lcore -lstep $(engine_libs)
libringside_la_DEPENDENCIES = libcore.a libstep.a
libringside_la_LDFLAGS = -version-info 1:0:1 $(LTO)
include_HEADERS = src/api/ringside.h
pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = ringside.pc

bin_PROGRAMS = ringside
ringside_SOURCES =

include src/base/files.am
include src/sim/files.am
include src/json/files.am
include src/report/files.am
include src/load/files.am
include src/view/files.am
include src/measure/files.am
include src/ai/files.am
include src/match/files.am
include src/scenario/files.am
include src/dojo/files.am
include src/analysis/files.am
include src/batch/files.am
include src/lab/files.am
include src/net/files.am
include src/hall/files.am
include src/term/files.am
include src/draw/files.am
include src/export/files.am
include src/ui/files.am
include src/ui/lab/files.am
include src/ui/campaign/files.am
include src/ui/dojo/files.am
include src/ui/ladder/files.am
include src/ui/online/files.am
include src/ui/hall/files.am
include src/api/files.am
include src/cli/files.am
include man/files.am

completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = src/cli/ringside.bash

# Headers, data and the tests' files need no list.
EXTRA_DIST = bootstrap GNUmakefile data src/README.md man/fight.svg $(srcdir)/src/*/*.h $(srcdir)/src/ui/*/*.h \
	$(srcdir)/tests/*/*.h $(srcdir)/tests/*.sh tests/news.py \
	$(srcdir)/tests/*/*.sh $(srcdir)/tests/*/*.py \
	tests/cli/examples.awk tests/cross tests/formats tests/frozen tests/fuzz/inputs tests/mechanics tests/scenarios
CLEANFILES = flags.stamp $(EXTRA_PROGRAMS)

# A new prefix, a moved checkout or new flags must reach the objects that are already built.
compiled_in = $(CC) $(path_macros) $(AM_CFLAGS) $(LTO) $(CPPFLAGS) $(CFLAGS)
flags.stamp: Makefile
	@echo $(compiled_in) | cmp -s - $@ || echo $(compiled_in) >$@
$(libstep_a_OBJECTS) $(libcore_a_OBJECTS) $(libgame_a_OBJECTS): flags.stamp
$(libringside_la_OBJECTS) $(ringside_OBJECTS): flags.stamp
$(libsupport_a_OBJECTS) $(unit_tests_OBJECTS) $(terminal_tests_OBJECTS): flags.stamp

list_data = cd $(srcdir) && find data -type f \( -name '[!.]*.json' -o -name '[!.]*.txt' \)
install-data-local:
	@$(list_data) | while read -r file; do \
		$(MKDIR_P) "$(DESTDIR)$(pkgdatadir)/$${file%/*}" && \
		install -m 644 "$$file" "$(DESTDIR)$(pkgdatadir)/$$file" || exit; done
uninstall-local:
	@$(list_data) | while read -r file; do rm -f "$(DESTDIR)$(pkgdatadir)/$$file"; done

# Automake removes the files and leaves their folders.
uninstall-hook:
	test ! -d "$(DESTDIR)$(pkgdatadir)" || find "$(DESTDIR)$(pkgdatadir)" -type d -empty -delete

## Tests
##
## `make check` is for someone who has just edited a number, and takes seconds. `make check-all`
## adds installs, SSH, real sockets, long runs and the claims about the shipped numbers.

if HAVE_TEST_LIBS
check_PROGRAMS = unit-tests terminal-tests
TESTS = $(check_PROGRAMS) $(script_tests)
else
check_DATA = missing-test-libs
missing-test-libs:
	@echo 'make check needs $(MISSING_TEST_LIBS), which configure did not find.' >&2
	@echo 'Run ./bootstrap check, or install what is missing and configure again.' >&2
	@exit 1
endif

# The tests themselves are not optimised: it would take longer than it saves.
check_LIBRARIES = libsupport.a
libsupport_a_SOURCES =
libsupport_a_CFLAGS = $(common_cflags)
unit_tests_SOURCES =
unit_tests_CFLAGS = $(common_cflags)
unit_tests_LDADD = $(libringside_la_OBJECTS) libsupport.a $(LDADD) $(CHECK_LIBS)
terminal_tests_SOURCES =
terminal_tests_CFLAGS = $(common_cflags)
terminal_tests_LDADD = libsupport.a $(LDADD) $(CHECK_LIBS) $(VTERM_LIBS) -lutil
include tests/support/files.am
include tests/unit/files.am
include tests/terminal/files.am
include tests/cli/files.am

# A sanitizer's default status, 1, would pass for the program's own "bad data".
AM_TESTS_ENVIRONMENT = export CK_EXCLUDE_TAGS='$(left_out)' RINGSIDE='$(abs_top_builddir)/ringside' \
	SOURCE_DIR='$(abs_top_srcdir)' BUILD_DIR='$(abs_top_builddir)' \
	PKGDATADIR='$(pkgdatadir)' CC='$(CC)' SANITIZERS='$(SANITIZERS)' \
	ASAN_OPTIONS="exitcode=99:$$ASAN_OPTIONS" \
	UBSAN_OPTIONS="exitcode=99:print_stacktrace=1:$$UBSAN_OPTIONS";
LOG_COMPILER = $(SHELL) $(top_srcdir)/tests/report.sh
TEST_EXTENSIONS = .sh
SH_LOG_COMPILER = $(LOG_COMPILER)
AM_TESTS_FD_REDIRECT = 9>&1

left_out = slow
check-all:
	@$(MAKE) $(AM_MAKEFLAGS) check left_out= \
		TESTS='terminal-tests$(EXEEXT) $(slow_script_tests) unit-tests$(EXEEXT) $(script_tests)'

# What `make check` compares data/ with: the last commit, or without git the data as first built.
all-local: data-as-built
data-as-built:
	@cp -R $(srcdir)/data $@ && chmod -R u+w $@
clean-local:
	rm -rf data-as-committed
distclean-local:
	rm -rf data-as-built

# The news comes last, so it waits for the tests. Data that does not load is theirs to report.
check-local: ringside$(EXEEXT) data-as-built check-TESTS
	@before=data-as-built; rm -rf data-as-committed; \
	if test -e $(srcdir)/.git && mkdir data-as-committed && \
		git -C $(srcdir) archive HEAD:data 2>/dev/null | tar -xf - -C data-as-committed; \
	then before=data-as-committed; fi; \
	python3 $(srcdir)/tests/news.py ./ringside$(EXEEXT) $$before $(srcdir)/data
.PHONY: check-all

include tests/fuzz/fuzz.am

## Benchmarks
##
## Each fragment in tests/bench/ adds its programs to EXTRA_PROGRAMS, and a target that runs them to
## BENCHMARKS. They run one at a time, so that none disturbs another's figures.

EXTRA_PROGRAMS =
BENCHMARKS =
include tests/bench/campaign.am
include tests/bench/ladder.am
include tests/bench/sim.am
include tests/bench/timeline.am
include tests/bench/reloads.am
include tests/bench/net.am
include tests/bench/play.am

bench-programs: ringside$(EXEEXT) $(EXTRA_PROGRAMS)
bench: bench-programs
	@for benchmark in $(BENCHMARKS); do $(MAKE) -s $$benchmark || exit; done
.PHONY: bench bench-programs $(BENCHMARKS)

path_macros = -DPKGDATADIR='"$(pkgdatadir)"' -DSOURCE_DIR='"$(abs_top_srcdir)"' \
	-DBUILD_DIR='"$(abs_top_builddir)"'
AM_CPPFLAGS = -D_GNU_SOURCE -I$(top_srcdir)/src -I$(top_srcdir)/tests $(path_macros) \
	$(CJSON_CFLAGS) $(CURSES_CFLAGS) $(XXHASH_CFLAGS) $(UTF8PROC_CFLAGS) $(ENET_CFLAGS) \
	$(CHECK_CFLAGS) $(VTERM_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -fvisibility=hidden -Wall -Wextra -Wconversion -Wshadow \
	$(OPTION_CFLAGS)
LDADD = libgame.a libcore.la $(CURSES_LIBS) $(ENET_LIBS)

# The engine, with no curses or sockets. Its objects are position-independent and their symbols
# hidden, so the same ones serve a shared library, at no cost to the program.
noinst_LTLIBRARIES = libcore.la
libcore_la_SOURCES =
libcore_la_LIBADD = $(CJSON_LIBS) $(XXHASH_LIBS) $(UTF8PROC_LIBS) -lm

lib_LTLIBRARIES = libringside.la
libringside_la_SOURCES =
libringside_la_LIBADD = libcore.la
libringside_la_LDFLAGS = -version-info 0:0:0
include_HEADERS = src/api/ringside.h
pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = ringside.pc

noinst_LIBRARIES = libgame.a
libgame_a_SOURCES =

bin_PROGRAMS = ringside
ringside_SOURCES =

include src/base/files.am
include src/sim/files.am
include src/json/files.am
include src/load/files.am
include src/view/files.am
include src/ai/files.am
include src/match/files.am
include src/scenario/files.am
include src/analysis/files.am
include src/batch/files.am
include src/lab/files.am
include src/net/files.am
include src/term/files.am
include src/draw/files.am
include src/ui/files.am
include src/ui/lab/files.am
include src/ui/campaign/files.am
include src/ui/online/files.am
include src/api/files.am
include src/cli/files.am
include man/files.am

completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = src/cli/ringside.bash

# Headers, data and the tests' files need no list.
EXTRA_DIST = bootstrap GNUmakefile data src/README.md $(srcdir)/src/*/*.h $(srcdir)/src/ui/*/*.h \
	$(srcdir)/tests/*/*.h $(srcdir)/tests/*.sh $(srcdir)/tests/*/*.sh $(srcdir)/tests/*/*.py \
	tests/cli/examples.awk tests/cross tests/formats tests/frozen tests/fuzz/inputs tests/scenarios
CLEANFILES = flags.stamp $(EXTRA_PROGRAMS)

# A new prefix, a moved checkout or new flags must reach the objects that are already built.
compiled_in = $(CC) $(path_macros) $(AM_CFLAGS) $(CPPFLAGS) $(CFLAGS)
flags.stamp: Makefile
	@echo $(compiled_in) | cmp -s - $@ || echo $(compiled_in) >$@
$(libcore_la_OBJECTS) $(libringside_la_OBJECTS) $(libgame_a_OBJECTS) $(ringside_OBJECTS): flags.stamp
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

if HAVE_TEST_LIBS
check_PROGRAMS = terminal-tests unit-tests
TESTS = $(check_PROGRAMS) $(script_tests)
else
check_DATA = missing-test-libs
missing-test-libs:
	@echo 'make check needs $(MISSING_TEST_LIBS), which configure did not find.' >&2
	@echo 'Run ./bootstrap check, or install what is missing and configure again.' >&2
	@exit 1
endif

check_LIBRARIES = libsupport.a
libsupport_a_SOURCES =
unit_tests_SOURCES =
unit_tests_LDADD = $(libringside_la_OBJECTS) libsupport.a $(LDADD) $(CHECK_LIBS)
terminal_tests_SOURCES =
terminal_tests_LDADD = libsupport.a $(LDADD) $(CHECK_LIBS) $(VTERM_LIBS) -lutil
script_tests =
include tests/support/files.am
include tests/unit/files.am
include tests/terminal/files.am
include tests/cli/files.am

# A sanitizer's default status, 1, would pass for the program's own "bad data".
AM_TESTS_ENVIRONMENT = export RINGSIDE='$(abs_top_builddir)/ringside' \
	SOURCE_DIR='$(abs_top_srcdir)' BUILD_DIR='$(abs_top_builddir)' \
	PKGDATADIR='$(pkgdatadir)' CC='$(CC)' SANITIZERS='$(SANITIZERS)' \
	ASAN_OPTIONS="exitcode=99:$$ASAN_OPTIONS" \
	UBSAN_OPTIONS="exitcode=99:print_stacktrace=1:$$UBSAN_OPTIONS";
LOG_COMPILER = $(SHELL) $(top_srcdir)/tests/report.sh
AM_TESTS_FD_REDIRECT = 9>&1

include tests/fuzz/fuzz.am

## Benchmarks
##
## Each fragment in tests/bench/ adds its programs to EXTRA_PROGRAMS, and a target that runs them to
## BENCHMARKS. They run one at a time, so that none disturbs another's figures.

EXTRA_PROGRAMS =
BENCHMARKS =
include tests/bench/campaign.am
include tests/bench/sim.am
include tests/bench/timeline.am
include tests/bench/net.am
include tests/bench/play.am

bench-programs: ringside$(EXEEXT) $(EXTRA_PROGRAMS)
bench: bench-programs
	@for benchmark in $(BENCHMARKS); do $(MAKE) -s $$benchmark || exit; done
.PHONY: bench bench-programs $(BENCHMARKS)

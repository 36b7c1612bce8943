include files.am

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
libcore_la_SOURCES = $(core_sources)
libcore_la_LIBADD = $(CJSON_LIBS) $(XXHASH_LIBS) $(UTF8PROC_LIBS) -lm

lib_LTLIBRARIES = libringside.la
libringside_la_SOURCES = $(api_sources)
libringside_la_LIBADD = libcore.la
libringside_la_LDFLAGS = -version-info 0:0:0
include_HEADERS = src/api/ringside.h
pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = ringside.pc
examplesdir = $(docdir)/examples
dist_examples_DATA = $(example_files)

noinst_LIBRARIES = libgame.a
libgame_a_SOURCES = $(game_sources)

bin_PROGRAMS = ringside
ringside_SOURCES = $(cli_sources)

nobase_dist_pkgdata_DATA = $(data_files) $(schema_files)
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = completion/ringside.bash
dist_man_MANS = $(man_pages)
EXTRA_DIST = bootstrap GNUmakefile $(script_tests) $(test_files)
CLEANFILES = flags.stamp $(EXTRA_PROGRAMS)

# A new prefix, a moved checkout or new flags must reach the objects that are already built.
compiled_in = $(CC) $(path_macros) $(AM_CFLAGS) $(CPPFLAGS) $(CFLAGS)
flags.stamp: Makefile
	@echo $(compiled_in) | cmp -s - $@ || echo $(compiled_in) >$@
$(libcore_la_OBJECTS) $(libringside_la_OBJECTS) $(libgame_a_OBJECTS) $(ringside_OBJECTS): flags.stamp
$(unit_tests_OBJECTS) $(terminal_tests_OBJECTS): flags.stamp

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

unit_tests_SOURCES = $(test_support_sources) $(unit_test_sources)
unit_tests_LDADD = $(libringside_la_OBJECTS) $(LDADD) $(CHECK_LIBS)
terminal_tests_SOURCES = $(test_support_sources) $(terminal_test_sources)
terminal_tests_LDADD = $(LDADD) $(CHECK_LIBS) $(VTERM_LIBS) -lutil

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

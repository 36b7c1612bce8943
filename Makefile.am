include files.am

AM_CPPFLAGS = -D_GNU_SOURCE -I$(top_srcdir)/src -I$(top_srcdir)/tests \
	-DPKGDATADIR='"$(pkgdatadir)"' -DSOURCE_DIR='"$(abs_top_srcdir)"' \
	-DBUILD_DIR='"$(abs_top_builddir)"' \
	$(CJSON_CFLAGS) $(CURSES_CFLAGS) $(XXHASH_CFLAGS) $(ENET_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wconversion -Wshadow
LDADD = libgame.a $(CJSON_LIBS) $(CURSES_LIBS) $(XXHASH_LIBS) $(ENET_LIBS) -lm

noinst_LIBRARIES = libgame.a
libgame_a_SOURCES = $(core_sources) $(game_sources)

bin_PROGRAMS = ringside
ringside_SOURCES = $(cli_sources)

nobase_dist_pkgdata_DATA = $(data_files)
dist_man_MANS = $(man_pages)

check_PROGRAMS = unit-tests terminal-tests
unit_tests_SOURCES = $(test_support_sources) $(unit_test_sources)
unit_tests_LDADD = $(LDADD) $(CHECK_LIBS)
terminal_tests_SOURCES = $(test_support_sources) $(terminal_test_sources)
terminal_tests_LDADD = $(LDADD) $(CHECK_LIBS) $(VTERM_LIBS) -lutil

TESTS = $(check_PROGRAMS) $(script_tests)
AM_TESTS_ENVIRONMENT = RINGSIDE='$(abs_top_builddir)/ringside' SOURCE_DIR='$(abs_top_srcdir)'; \
	export RINGSIDE SOURCE_DIR;
EXTRA_DIST = $(script_tests) $(test_files)

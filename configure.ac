AC_INIT([Ringside], [0.1.0], [], [ringside])
AC_CONFIG_SRCDIR([src/base/units.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Werror])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB

PKG_CHECK_MODULES([CJSON], [libcjson])
PKG_CHECK_MODULES([CURSES], [ncursesw])
PKG_CHECK_MODULES([XXHASH], [libxxhash])
PKG_CHECK_MODULES([ENET], [libenet])
PKG_CHECK_MODULES([CHECK], [check])
PKG_CHECK_MODULES([VTERM], [vterm])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

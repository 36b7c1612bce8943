AC_PREREQ([2.69])
AC_INIT([Ringside], [0.1.0], [], [ringside])
AC_CONFIG_SRCDIR([src/base/units.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Werror])
AM_SILENT_RULES([yes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
AC_ARG_ENABLE([sanitizers], [AS_HELP_STRING([--enable-sanitizers], [build with ASan and UBSan])])
AC_ARG_ENABLE([lto], [AS_HELP_STRING([--disable-lto],
    [no link-time optimisation (the default with CFLAGS or --enable-sanitizers)])])
AS_IF([test -n "${CFLAGS+given}" || test "$enable_sanitizers" = yes], [: "${enable_lto=no}"])

dnl Outside CFLAGS, so that the tests can do without it. -g1 is enough for a backtrace.
AS_IF([test -z "${CFLAGS+given}"], [CFLAGS=-g1 OPTIMISE=-O2])
AC_SUBST([OPTIMISE])

: "${AR_FLAGS=cr}" "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AC_PROG_CC
AM_PROG_AR
LT_INIT([disable-static])

AC_SEARCH_LIBS([iconv_open], [iconv])
PKG_CHECK_MODULES([CJSON], [libcjson])
PKG_CHECK_MODULES([CURSES], [ncursesw])
PKG_CHECK_MODULES([XXHASH], [libxxhash])
PKG_CHECK_MODULES([UTF8PROC], [libutf8proc])
PKG_CHECK_MODULES([ENET], [libenet])
PKG_CHECK_MODULES([SQLITE], [sqlite3 >= 3.35])

AC_SEARCH_LIBS([iconv_open], [iconv])

dnl These two come with no pkg-config file. Debian's lp_solve needs colamd beside it.
AC_CHECK_LIB([csv], [csv_init], [CSV_LIBS=-lcsv], [AC_MSG_ERROR([libcsv is missing])])
AC_CHECK_LIB([lpsolve55], [make_lp], [LPSOLVE_LIBS='-llpsolve55 -lcolamd'],
    [AC_CHECK_LIB([lpsolve55], [delete_lp], [LPSOLVE_LIBS=-llpsolve55],
        [AC_MSG_ERROR([lp_solve 5.5 is missing])], [-lm])], [-lcolamd -lm])
AC_SUBST([CSV_LIBS])
AC_SUBST([LPSOLVE_LIBS])

PKG_CHECK_MODULES([CHECK], [check], [], [MISSING_TEST_LIBS="Check"])
PKG_CHECK_MODULES([VTERM], [vterm], [],
    [MISSING_TEST_LIBS="${MISSING_TEST_LIBS:+$MISSING_TEST_LIBS and }libvterm"])
AC_SUBST([MISSING_TEST_LIBS])
AM_CONDITIONAL([HAVE_TEST_LIBS], [test -z "$MISSING_TEST_LIBS"])

dnl The archiver and the linker must both understand the objects, so each flag is tried through one.
lto_flag=no
AS_IF([test "$enable_lto" != no], [
    AC_MSG_CHECKING([for link-time optimisation])
    echo 'int part(void) { return 0; }' >conftest1.c
    echo 'int part(void); int main(void) { return part(); }' >conftest2.c
    for flag in -flto=auto -flto; do
        rm -f conftest.a
        AS_IF([{ $CC $CFLAGS $flag -c conftest1.c && $AR cr conftest.a conftest1.$OBJEXT &&
                 $RANLIB conftest.a && $CC $CFLAGS $flag $LDFLAGS -o conftest conftest2.c conftest.a
               } >&AS_MESSAGE_LOG_FD 2>&1], [lto_flag=$flag; break])
    done
    rm -rf conftest*
    AC_MSG_RESULT([$lto_flag])
    AS_IF([test "$lto_flag" != no], [LTO=$lto_flag],
          [test "$enable_lto" = yes], [AC_MSG_ERROR([$CC and $AR cannot optimise at link time])])
])
AS_IF([test "$enable_werror" = yes], [OPTION_CFLAGS="$OPTION_CFLAGS -Werror"])
AS_IF([test "$enable_sanitizers" = yes], [OPTION_CFLAGS="$OPTION_CFLAGS \
-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer"])
AC_SUBST([LTO])
AC_SUBST([OPTION_CFLAGS])
AC_SUBST([SANITIZERS], [${enable_sanitizers-no}])

dnl GNU make uses every core, unless its command line has a -j; other makes expand this to nothing.
cores=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
AC_SUBST([AM_MAKEFLAGS], ['$(if $(filter -j%,$(MAKEFLAGS)),,-j'$cores')'])

AC_CONFIG_FILES([Makefile ringside.pc:src/api/ringside.pc.in])
AC_OUTPUT

AS_IF([test -n "$MISSING_TEST_LIBS"],
      [AC_MSG_NOTICE([the game will build, but "make check" needs $MISSING_TEST_LIBS])])

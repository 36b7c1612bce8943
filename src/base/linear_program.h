/* lp_solve's header, which each system puts in a different place. */
#ifndef BASE_LINEAR_PROGRAM_H
#define BASE_LINEAR_PROGRAM_H

#if __has_include(<lpsolve/lp_lib.h>)
#include <lpsolve/lp_lib.h>
#elif __has_include(<lp_solve/lp_lib.h>)
#include <lp_solve/lp_lib.h>
#else
#include <lp_lib.h>
#endif

#endif

/* Running numbered jobs on many threads, with progress and a way to stop. A job that depends only
 * on its index, and writes only its own result, gives the same answer on any number of threads. */
#ifndef BASE_POOL_H
#define BASE_POOL_H

#include "base/units.h"

#include <stdatomic.h>

enum {
    MAX_THREADS = 1024
};

/* All zero runs the jobs one by one, in silence. */
typedef struct {
    int threads;
    const atomic_bool *stop; /* once it is set, no more jobs start; may be NULL */

    /* If set, is called on the caller's thread about ten times a second. */
    void (*progress)(int64_t done, int64_t total, void *context);
    void *context;
    int64_t done;     /* jobs finished, over all the runs */
    int64_t expected; /* for work of several runs: what `done` should come to */
} Pool;

/* `thread` is below the pool's number of threads, or 0, for jobs that keep something on each. */
typedef void PoolJob(void *context, int64_t index, int thread);

/* Runs jobs 0 to count - 1, and waits for them. False if the pool has been stopped. */
bool pool_run(Pool *pool, int64_t count, PoolJob *job, void *context);

static inline bool pool_is_stopped(const Pool *pool)
{
    return pool->stop && atomic_load_explicit(pool->stop, memory_order_relaxed);
}

#endif

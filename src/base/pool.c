#include "base/pool.h"

#include <pthread.h>
#include <time.h>

enum {
    PROGRESS_NS = 100000000,
    SECOND_NS = 1000000000,
    STACK_BYTES = 8 * 1024 * 1024, /* a search keeps worlds there, and some systems give 512 KiB */
};

typedef struct {
    const Pool *pool;
    int64_t count;
    PoolJob *job;
    void *context;
    _Atomic int64_t next, done;
    atomic_int threads;

    pthread_mutex_t lock;
    pthread_cond_t finished;
    int working;
} Run;

static void *pool_work(void *context)
{
    Run *run = context;
    const int thread = run->threads++;
    for (int64_t i = run->next++; i < run->count && !pool_is_stopped(run->pool); i = run->next++) {
        run->job(run->context, i, thread);
        run->done += !pool_is_stopped(run->pool);
    }
    pthread_mutex_lock(&run->lock);
    run->working--;
    pthread_cond_signal(&run->finished);
    pthread_mutex_unlock(&run->lock);
    return NULL;
}

/* Is entered and left with the lock held. */
static void pool_watch(Run *run)
{
    const Pool *pool = run->pool;
    const int64_t end = pool->done + run->count;
    while (run->working > 0) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + PROGRESS_NS) / SECOND_NS;
        until.tv_nsec = (until.tv_nsec + PROGRESS_NS) % SECOND_NS;
        pthread_cond_timedwait(&run->finished, &run->lock, &until);
        if (pool->progress)
            pool->progress(pool->done + run->done, end > pool->expected ? end : pool->expected,
                           pool->context);
    }
}

bool pool_run(Pool *pool, int64_t count, PoolJob *job, void *context)
{
    Run run = { pool,
                count,
                job,
                context,
                .lock = PTHREAD_MUTEX_INITIALIZER,
                .finished = PTHREAD_COND_INITIALIZER };
    pthread_t threads[MAX_THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int started = 0;
    pthread_mutex_lock(&run.lock);
    while (started < pool->threads && started < count &&
           pthread_create(&threads[started], &attributes, pool_work, &run) == 0)
        started++;
    run.working = started;
    pool_watch(&run);
    pthread_mutex_unlock(&run.lock);
    for (int i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    if (started == 0)
        pool_work(&run);
    pthread_attr_destroy(&attributes);
    pool->done += run.done;
    return !pool_is_stopped(pool);
}

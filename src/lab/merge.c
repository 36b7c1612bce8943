#include "lab/merge.h"

#include "lab/shard.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool merge_same_fighters(const Batch *a, const Batch *b)
{
    bool same = a->fighter_count == b->fighter_count && a->pair_count == b->pair_count &&
                a->plan.round_robin == b->plan.round_robin;
    for (int i = 0; same && i < a->pair_count; i++)
        same = memcmp(a->pairs[i].sides, b->pairs[i].sides, sizeof a->pairs[i].sides) == 0;
    for (int i = 0; same && i < a->fighter_count; i++) {
        const BatchFighter *first = &a->fighters[i];
        const BatchFighter *second = &b->fighters[i];
        same = strcmp(first->id, second->id) == 0 && first->move_count == second->move_count;
        for (int move = 0; same && move < first->move_count; move++)
            same = strcmp(first->moves[move].id, second->moves[move].id) == 0;
    }
    return same;
}

/* What sets two runs apart, or NULL if they are one. */
static const char *merge_difference(const Batch *a, const Batch *b)
{
    const struct {
        bool differs;
        const char *what;
    } checks[] = {
        { a->engine != b->engine, "engine version" },
        { strcmp(a->version, b->version) != 0, "program version" },
        { strcmp(a->rules_hash, b->rules_hash) != 0, "rules hash" },
        { a->plan.seed != b->plan.seed, "seed" },
        { a->plan.matches != b->plan.matches, "number of matches" },
        { a->plan.shards != b->plan.shards, "number of shards" },
        { strcmp(a->plan.players[0], b->plan.players[0]) != 0, "player in seat 1" },
        { strcmp(a->plan.players[1], b->plan.players[1]) != 0, "player in seat 2" },
        { !merge_same_fighters(a, b), "choice of fighters" },
    };
    for (int i = 0; i < COUNT_OF(checks); i++) {
        if (checks[i].differs)
            return checks[i].what;
    }
    return NULL;
}

typedef struct {
    Batch *sum;
    const char *first_path;
    const char **sources; /* the file that held each shard */
    Problems *problems;
} Merger;

static bool merge_is_welcome(const Merger *merger, const Batch *shard, const char *path)
{
    Problems *problems = merger->problems;
    if (shard->plan.only)
        return problems_error(problems, IN_FILE(path), NULL, "one match of a run, not a shard");
    if (batch_is_partial(shard))
        return problems_error(problems, IN_FILE(path), NULL,
                              "shard %" PRId64 "/%" PRId64 " is partial; run it again",
                              shard->plan.shard, shard->plan.shards);
    if (!merger->sum)
        return true;
    const char *difference = merge_difference(merger->sum, shard);
    if (difference)
        return problems_error(problems, IN_FILE(path), NULL,
                              "mixed runs: its %s differs from that of %s", difference,
                              merger->first_path);
    const char *earlier = merger->sources[shard->plan.shard - 1];
    return !earlier || problems_error(problems, IN_FILE(path), NULL,
                                      "shard %" PRId64 "/%" PRId64 " is repeated: %s has it too",
                                      shard->plan.shard, shard->plan.shards, earlier);
}

static void merge_take(Merger *merger, const char *path)
{
    Batch *shard = shard_read(path, merger->problems);
    if (shard && merge_is_welcome(merger, shard, path)) {
        if (!merger->sum) {
            merger->first_path = path;
            merger->sources = (const char **)memory_new((size_t)shard->plan.shards, sizeof path);
            merger->sources[shard->plan.shard - 1] = path;
            merger->sum = shard;
            return;
        }
        merger->sources[shard->plan.shard - 1] = path;
        batch_add(merger->sum, shard);
    }
    free(shard);
}

/* As in "2/9, 4/9 to 7/9". */
static void merge_report_missing(const Merger *merger)
{
    const int shards = (int)merger->sum->plan.shards;
    Text list = { 0 };
    int missing = 0;
    for (int first = 0; first < shards; first++) {
        if (merger->sources[first])
            continue;
        int last = first;
        while (last + 1 < shards && !merger->sources[last + 1])
            last++;
        text_printf(&list, "%s%d/%d", missing > 0 ? ", " : "", first + 1, shards);
        if (last - first > 2)
            text_printf(&list, " to %d/%d", last + 1, shards);
        else
            last = first;
        missing += last - first + 1;
        first = last;
    }
    if (missing > 0)
        problems_error(merger->problems, NOWHERE, NULL, "missing %d of %d shards: %s", missing,
                       shards, list.bytes);
    text_free(&list);
}

Batch *merge_shards(const char *const paths[], int count, Problems *problems)
{
    const int errors = problems->errors;
    Merger merger = { .problems = problems };
    for (int i = 0; i < count; i++)
        merge_take(&merger, paths[i]);
    if (merger.sum) {
        merge_report_missing(&merger);
        merger.sum->plan.shard = merger.sum->plan.shards = 1;
    }
    free((void *)merger.sources);
    if (problems->errors == errors)
        return merger.sum;
    free(merger.sum);
    return NULL;
}

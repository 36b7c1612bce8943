#include "batch/shard.h"

#include "base/number.h"
#include "json/value.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum {
    MAX_SHARD_BYTES = 16 * MIB,
    FINEST_SCALE = 1000000,
};

/* Far above any run, and low enough that no sum over the pairs can overflow. */
static const int64_t MAX_COUNT = INT64_MAX / 4 / MAX_BATCH_PAIRS;

static uint64_t shard_hash_text(const char *string, uint64_t seed)
{
    return XXH64(string, strlen(string), seed);
}

/* `place` is a hash of the path to the value. */
static uint64_t shard_hash(const Json *value, uint64_t place)
{
    char digits[NUMBER_SIZE];
    const char *spelling = value->text;
    int64_t number = 0;
    if (value->type == JSON_NUMBER && number_parse(spelling, 1, &number) == NUMBER_OK)
        spelling = number_format(number, 1, digits);
    else if (value->type == JSON_NUMBER &&
             number_parse(spelling, FINEST_SCALE, &number) == NUMBER_OK)
        spelling = number_format(number, FINEST_SCALE, digits);

    uint64_t sum = shard_hash_text(spelling, place);
    int index = 0;
    JSON_EACH (child, value) {
        const char *key = child->key ? child->key : number_format(index++, 1, digits);
        if (value->parent || strcmp(key, "checksum") != 0)
            sum += shard_hash(child, shard_hash_text(key, place + 1));
    }
    return sum;
}

static const char *shard_checksum(const Json *root, char digits[NUMBER_SIZE])
{
    snprintf(digits, NUMBER_SIZE, "%016" PRIx64, root ? shard_hash(root, 0) : 0);
    return digits;
}

void shard_add_sealed(Text *text, const char *object)
{
    Problems problems = { 0 };
    Json *root = json_parse(NULL, object, &problems);
    char digits[NUMBER_SIZE];
    text_add_bytes(text, object, (size_t)(strrchr(object, '}') - object));
    text_printf(text, ",\n \"checksum\": \"%s\"}\n", shard_checksum(root, digits));
    json_free(root);
}

static const Json *shard_member(const Json *object, const char *key, Problems *problems)
{
    const Json *value = json_get(object, key);
    if (!value)
        json_error(problems, object, "\"%s\" is missing", key);
    return value;
}

static bool shard_number(const Json *object, const char *key, int64_t min, int64_t max,
                         int64_t *number, Problems *problems)
{
    const Json *value = shard_member(object, key, problems);
    return value && json_number(value, 1, min, max, number, problems);
}

static bool shard_string(const Json *object, const char *key, char string[ID_SIZE],
                         Problems *problems)
{
    const Json *value = shard_member(object, key, problems);
    return value && json_string(value, string, ID_SIZE, problems);
}

static const Json *shard_list(const Json *object, const char *key, int min, int max,
                              Problems *problems)
{
    const Json *list = shard_member(object, key, problems);
    if (!list || !json_expect(list, JSON_ARRAY, problems))
        return NULL;
    if (list->count >= min && list->count <= max)
        return list;
    json_error(problems, list, "expected %d to %d items", min, max);
    return NULL;
}

static bool shard_counts(const Json *object, const char *const names[], int count, int64_t counts[],
                         Problems *problems)
{
    for (int i = 0; i < count; i++) {
        if (!shard_number(object, names[i], 0, MAX_COUNT, &counts[i], problems))
            return false;
    }
    return true;
}

static bool shard_read_plan(const Json *root, BatchPlan *plan, Problems *problems)
{
    const Json *seed = shard_member(root, "seed", problems);
    const Json *round_robin = shard_member(root, "round_robin", problems);
    const Json *players = shard_list(root, "players", BATCH_SEATS, BATCH_SEATS, problems);
    return seed && round_robin && players && json_unsigned(seed, &plan->seed, problems) &&
           json_bool(round_robin, &plan->round_robin, problems) &&
           json_string(players->first, plan->players[0], PLAYER_SIZE, problems) &&
           json_string(players->last, plan->players[1], PLAYER_SIZE, problems) &&
           shard_number(root, "matches_per_pair", 1, MAX_BATCH_MATCHES, &plan->matches, problems) &&
           shard_number(root, "shards", 1, MAX_BATCH_SHARDS, &plan->shards, problems) &&
           shard_number(root, "shard", 1, plan->shards, &plan->shard, problems) &&
           (!json_get(root, "match") ||
            shard_number(root, "match", 1, MAX_COUNT, &plan->only, problems));
}

static bool shard_read_fighter(const Json *object, BatchFighter *fighter, Problems *problems)
{
    const Json *moves = shard_list(object, "moves", 0, MAX_MOVES_PER_FIGHTER, problems);
    if (!moves || !shard_string(object, "fighter", fighter->id, problems))
        return false;
    JSON_EACH (item, moves) {
        BatchMove *move = &fighter->moves[fighter->move_count++];
        if (!shard_string(item, "move", move->id, problems) ||
            !shard_counts(item, MOVE_COUNT_NAMES, MOVE_COUNTS, move->counts, problems))
            return false;
    }
    return true;
}

static bool shard_read_side(const Json *object, const char *key, const Batch *batch, int32_t *side,
                            Problems *problems)
{
    char id[ID_SIZE];
    if (!shard_string(object, key, id, problems))
        return false;
    for (*side = 0; *side < batch->fighter_count; ++*side) {
        if (strcmp(batch->fighters[*side].id, id) == 0)
            return true;
    }
    return json_error(problems, object, "\"%s\" is not among the fighters", id);
}

/* A style lists the same pairs as the report does, in their order. */
static bool shard_read_style(const Json *object, Batch *batch, Problems *problems)
{
    const int style = batch->plan.style_count++;
    const Json *pairs = shard_list(object, "pairs", batch->pair_count, batch->pair_count, problems);
    if (!pairs || !shard_string(object, "style", batch->plan.styles[style], problems))
        return false;
    BatchPair *pair = batch->pairs;
    JSON_EACH (item, pairs) {
        int64_t counts[3];
        if (!shard_counts(item, PAIR_COUNT_NAMES + PAIR_P1_WINS, COUNT_OF(counts), counts,
                          problems))
            return false;
        pair++->styles[style] = (Standing){ counts[0], counts[1], counts[2] };
    }
    return true;
}

static bool shard_read_batch(const Json *root, Batch *batch, Problems *problems)
{
    const Json *fighters = shard_list(root, "fighters", 1, MAX_KINDS, problems);
    const Json *pairs = shard_list(root, "pairs", 1, MAX_BATCH_PAIRS, problems);
    if (!fighters || !pairs || !shard_read_plan(root, &batch->plan, problems) ||
        !shard_string(root, "version", batch->version, problems) ||
        !shard_string(root, "rules_hash", batch->rules_hash, problems) ||
        !shard_number(root, "engine", 1, INT32_MAX, &batch->engine, problems))
        return false;
    JSON_EACH (item, fighters) {
        if (!shard_read_fighter(item, &batch->fighters[batch->fighter_count++], problems))
            return false;
    }
    JSON_EACH (item, pairs) {
        BatchPair *pair = &batch->pairs[batch->pair_count++];
        if (!shard_read_side(item, "p1", batch, &pair->sides[0], problems) ||
            !shard_read_side(item, "p2", batch, &pair->sides[1], problems) ||
            !shard_counts(item, PAIR_COUNT_NAMES, PAIR_COUNTS, pair->counts, problems))
            return false;
    }
    if (json_get(root, "styles") && !shard_list(root, "styles", 1, MAX_STYLES, problems))
        return false;
    JSON_EACH (item, json_get(root, "styles")) {
        if (!shard_read_style(item, batch, problems))
            return false;
    }
    return true;
}

static bool shard_is_intact(const Json *root, const char *path, Problems *problems)
{
    const Json *checksum = json_get(root, "checksum");
    char digits[NUMBER_SIZE];
    if (!checksum)
        return problems_error(problems, IN_FILE(path), NULL,
                              "damaged, or not a report of 'ringside sim': it has no checksum");
    return strcmp(checksum->text, shard_checksum(root, digits)) == 0 ||
           problems_error(problems, IN_FILE(path), NULL,
                          "damaged: its values do not match its checksum; run that shard again");
}

Batch *shard_read(const char *path, Problems *problems)
{
    Json *root = json_read_file(path, MAX_SHARD_BYTES, problems);
    if (!root && file_exists(path))
        problems_error(problems, IN_FILE(path), NULL,
                       "damaged, or not written by 'ringside sim --format json'");
    Batch *batch = memory_new(1, sizeof *batch);
    if (!root || !json_format(root, BATCH_FORMAT, problems) ||
        !shard_is_intact(root, path, problems) || !shard_read_batch(root, batch, problems)) {
        free(batch);
        batch = NULL;
    }
    json_free(root);
    return batch;
}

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
        { a->plan.style_count != b->plan.style_count ||
              memcmp(a->plan.styles, b->plan.styles, sizeof a->plan.styles) != 0,
          "list of styles" },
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

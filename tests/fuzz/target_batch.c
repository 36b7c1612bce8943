/* What a batch reads: shards, charts, and the replies of outside bots. */
#include "batch/batch_report.h"
#include "batch/external_bot.h"
#include "batch/goals.h"
#include "batch/shard.h"
#include "fuzz/exercise.h"
#include "fuzz/fuzz.h"
#include "json/json.h"

#include <stdlib.h>
#include <string.h>

enum {
    TICKS_PER_REPLY = 4
};

static void batch_print_every_way(const Batch *batch)
{
    Text text = { 0 };
    batch_report(&(Report){ .text = &text, .format = FORMAT_JSON }, batch, ROWS_PAIRS);
    Json *root = json_parse("report", text.bytes, fuzz_problems());
    fuzz_require(root != NULL, "a report is JSON");
    json_free(root);
    batch_report(&(Report){ .text = &text, .format = FORMAT_TABLE }, batch, ROWS_PAIRS);
    batch_report(&(Report){ .text = &text, .format = FORMAT_MARKDOWN }, batch, ROWS_PAIRS);
    fuzz_require(!strchr(text.bytes, '\x1B'), "a plain report has no control sequence");
    for (int rows = 0; rows < ROWS_COUNT; rows++)
        batch_report(&(Report){ .text = &text, .format = FORMAT_CSV }, batch, (BatchRows)rows);
    text_free(&text);
}

/* An object with no checksum is given a true one, or few mutations would get past it. */
static const char *batch_seal(const Text *input)
{
    Json *root = json_parse("input", input->bytes, fuzz_problems());
    Text sealed = { 0 };
    if (root && root->type == JSON_OBJECT && !json_get(root, "checksum"))
        shard_add_sealed(&sealed, input->bytes);
    const char *path = fuzz_file(sealed.length > 0 ? &sealed : input);
    text_free(&sealed);
    json_free(root);
    return path;
}

bool fuzz_shard(const Text *input)
{
    const char *paths[] = { batch_seal(input), SOURCE_DIR "/tests/formats/shard-1-b.json" };
    Problems *problems = fuzz_problems();
    Batch *batch = shard_read(paths[0], problems);
    fuzz_verdict(batch != NULL, problems);
    if (!batch)
        return false;
    Batch *merged = merge_shards(paths, batch->plan.shards > 1 ? 2 : 1, problems);
    if (fuzz_verdict(merged != NULL, problems))
        batch_print_every_way(merged);
    free(merged);
    free(batch);
    return true;
}

bool fuzz_chart(const Text *input)
{
    static const GameData *data;
    static Batch *batch;
    if (!data) {
        data = exercise_load_frozen("boxer dragon bull");
        batch = batch_new(&(BatchPlan){ 0 }, data, (int32_t[]){ 0, 1 }, 2);
    }
    static Goals goals;
    Problems *problems = fuzz_problems();
    const bool accepted = goals_read_chart(&goals, fuzz_file(input), batch, 0.03, problems);
    fuzz_require(!accepted || (goals.count == 1 && goals.pairs[0]), "one pair has one goal");
    return fuzz_verdict(accepted, problems);
}

/* Each line is a reply, which is then played. */
bool fuzz_bot(const Text *input)
{
    static const GameData *data;
    static Bout bout;
    if (!data)
        data = exercise_load_frozen("sapper wrecker");
    bout_start(&bout, &data->rules,
               &(Setup){ .seat_count = 2,
                         .seats = { { .kind = 0 }, { .kind = 1 } },
                         .skip_countdown = true });
    char *copy = memory_string(input->bytes);
    bool accepted = true;
    for (char *rest = copy; accepted && rest && *rest;) {
        Problems *problems = fuzz_problems();
        const int seat = bout.position / TICKS_PER_REPLY % 2;
        BotAnswer answer;
        accepted = external_bot_parse(strsep(&rest, "\n"), &data->rules, seat, &answer, problems);
        bout.inputs[seat] = answer.input;
        fuzz_verdict(accepted, problems);
        for (int i = 0; accepted && i < TICKS_PER_REPLY; i++)
            bout_step(&bout);
    }
    free(copy);
    return accepted;
}

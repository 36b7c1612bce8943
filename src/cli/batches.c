#include "cli/batches.h"

#include "base/memory.h"
#include "cli/output.h"
#include "cli/reports.h"
#include "cli/seats.h"
#include "load/find.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const SEAT_OPTIONS[BATCH_SEATS] = { "p1", "p2" };

/* Reads the seat from "2" or "2:rest", and marks it as taken. NONE after a usage error. */
static int batches_seat(const Args *args, const char *option, const char *text, bool taken[])
{
    const int seat = seats_read_prefix(args, option, text, BATCH_SEATS);
    if (seat == NONE)
        return NONE;
    if (taken[seat]) {
        args_usage_error(args, "--%s %s: seat %d already has a player", option, text, seat + 1);
        return NONE;
    }
    taken[seat] = true;
    return seat;
}

static int batches_read_players(const Args *args, BatchRun *run, bool taken[BATCH_SEATS])
{
    run->cpus[0][0] = run->cpus[0][1] = (CpuSpec){ CPU_BALANCED, CPU_TOP_LEVEL };
    for (int i = 0; i < args_count(args, "cpu"); i++) {
        const char *text = args_text_at(args, "cpu", i);
        const int seat = batches_seat(args, "cpu", text, taken);
        if (seat == NONE || seats_read_cpu(args, text, &run->cpus[0][seat]) != STATUS_OK)
            return STATUS_USAGE;
    }
    for (int i = 0; i < args_count(args, "bot"); i++) {
        const char *text = args_text_at(args, "bot", i);
        const int seat = batches_seat(args, "bot", text, taken);
        if (seat == NONE)
            return STATUS_USAGE;
        if (!text[1] || !text[2])
            return args_usage_error(args, "--bot %s: expected a command, as in 2:./mybot", text);
        run->programs[seat] = text + 2;
    }
    return STATUS_OK;
}

/* Cuts the next item off a list with commas, without the spaces around it. */
static char *batches_next_item(char **rest)
{
    char *item = strsep(rest, ",");
    item += strspn(item, " ");
    while (text_ends_with(item, " "))
        item[strlen(item) - 1] = '\0';
    return item;
}

/* A style plays each seat that --cpu and --bot have left. */
static int batches_add_style(const Args *args, const char *item, BatchPlan *plan, BatchRun *run,
                             const bool taken[BATCH_SEATS])
{
    Problems problems = { 0 };
    CpuSpec spec = { CPU_BALANCED, CPU_TOP_LEVEL };
    if (plan->style_count == MAX_STYLES)
        return args_usage_error(args, "--styles takes at most %d", MAX_STYLES);
    if (!item[0] || !cpu_spec_parse(item, &spec, NOWHERE, NULL, &problems))
        return args_usage_error(args, "--styles: %s",
                                item[0] ? problems.items[0].message
                                        : "expected a list, as in balanced,search:0.5");
    const int style = plan->style_count++;
    cpu_spec_format(spec, plan->styles[style]);
    for (int i = 0; i < style; i++) {
        if (strcmp(plan->styles[i], plan->styles[style]) == 0)
            return args_usage_error(args, "--styles has %s twice", plan->styles[i]);
    }
    for (int seat = 0; seat < BATCH_SEATS; seat++)
        run->cpus[style][seat] = taken[seat] ? run->cpus[0][seat] : spec;
    return STATUS_OK;
}

static int batches_read_styles(const Args *args, BatchPlan *plan, BatchRun *run,
                               const bool taken[BATCH_SEATS])
{
    if (taken[0] && taken[1])
        return args_usage_error(args, "--styles needs a seat that has no --cpu or --bot");
    char *list = memory_string(args_text(args, "styles"));
    int status = STATUS_OK;
    for (char *rest = list; rest && status == STATUS_OK;)
        status = batches_add_style(args, batches_next_item(&rest), plan, run, taken);
    free(list);
    return status;
}

int batches_read_options(const Args *args, BatchPlan *plan, BatchRun *run)
{
    const int named = args_count(args, "p1") + args_count(args, "p2");
    if (named == 1 || (named > 0 && args_count(args, "all") + args_count(args, "fighters") > 0))
        return args_usage_error(args, BATCHES_EXPECTED);
    *plan = (BatchPlan){ .seed = args->seed,
                         .matches = args_number(args, "matches"),
                         .round_robin = named == 0,
                         .shard = 1,
                         .shards = 1 };
    run->timeout_ms = (int)args_number(args, "bot-timeout");

    bool taken[BATCH_SEATS] = { false };
    int status = batches_read_players(args, run, taken);
    if (status == STATUS_OK && args_text(args, "styles"))
        status = batches_read_styles(args, plan, run, taken);
    for (int seat = 0; seat < BATCH_SEATS; seat++) {
        char *player = plan->players[seat];
        if (run->programs[seat])
            snprintf(player, PLAYER_SIZE, "bot:%s", run->programs[seat]);
        else if (plan->style_count > 0 && !taken[seat])
            snprintf(player, PLAYER_SIZE, "each style");
        else
            cpu_spec_format(run->cpus[0][seat], player);
        text_clean(player, PLAYER_SIZE, player);
    }
    return status;
}

/* Marks the first data's kinds that --fighters lists. All the data must have them. */
static int batches_read_fighters(const Args *args, const BatchRun *run, bool listed[MAX_KINDS])
{
    char *list = memory_string(args_text(args, "fighters"));
    int status = STATUS_OK;
    for (char *rest = list; rest && status == STATUS_OK;) {
        const char *id = batches_next_item(&rest);
        const int kind = output_find_fighter(run->data[0], id);
        if (kind == NONE || output_find_fighter(run->data[run->variant_count - 1], id) == NONE)
            status = STATUS_USAGE;
        else if (listed[kind])
            status = args_usage_error(args, "--fighters has %s twice", id);
        else
            listed[kind] = true;
    }
    free(list);
    return status;
}

/* Returns how many play: those listed, or with NULL the versus fighters that all the data have. */
static int batches_field(const BatchRun *run, const bool *listed,
                         int32_t kinds[MAX_VARIANTS][MAX_KINDS])
{
    const Rules *first = &run->data[0]->rules;
    int count = 0;
    for (int kind = 0; kind < first->fighter_count; kind++) {
        bool versus = true;
        for (int i = 0; i < run->variant_count; i++) {
            const Rules *rules = &run->data[i]->rules;
            kinds[i][count] = rules_find_fighter(rules, first->names.fighters[kind].id);
            versus = versus && kinds[i][count] != NONE && !rules->fighters[kinds[i][count]].enemy;
        }
        count += listed ? listed[kind] : versus;
    }
    return count;
}

int batches_prepare(const Args *args, const BatchPlan *plan, BatchRun *run)
{
    const bool subset = args_text(args, "fighters") != NULL;
    bool listed[MAX_KINDS] = { false };
    if (subset && batches_read_fighters(args, run, listed) != STATUS_OK)
        return STATUS_USAGE;
    int32_t kinds[MAX_VARIANTS][MAX_KINDS];
    const int count =
        plan->round_robin ? batches_field(run, subset ? listed : NULL, kinds) : BATCH_SEATS;
    if (count < BATCH_SEATS && subset)
        return args_usage_error(args, "--fighters takes two or more ids, with commas between");
    if (count < BATCH_SEATS)
        return output_error("a round robin needs at least two versus fighters");
    for (int i = 0; i < run->variant_count; i++) {
        for (int seat = 0; !plan->round_robin && seat < BATCH_SEATS; seat++) {
            kinds[i][seat] = output_find_fighter(run->data[i], args_text(args, SEAT_OPTIONS[seat]));
            if (kinds[i][seat] == NONE)
                return STATUS_USAGE;
        }
        run->batches[i] = batch_new(plan, run->data[i], kinds[i], count);
    }
    return reports_check_writable(args_text(args, "output"));
}

int batches_run(const Args *args, BatchRun *run)
{
    Problems problems = { 0 };
    run->pool = progress_begin(args);
    batch_run(run, &problems);
    const int stopped =
        progress_end(batch_total(run->batches[0], PAIR_MATCHES) * run->variant_count);
    const int status = output_problems(&problems);
    return batch_is_partial(run->batches[0]) ? stopped : status;
}

int batches_with_data(const Args *args, int (*play)(const Args *args, BatchRun *run))
{
    BatchPlan plan = { 0 };
    BatchRun *run = memory_new(1, sizeof *run);
    int status = batches_read_options(args, &plan, run);
    if (status == STATUS_OK) {
        run->data[run->variant_count++] = output_load_data(args);
        status = run->data[0] ? batches_prepare(args, &plan, run) : STATUS_FAILED;
    }
    if (status == STATUS_OK)
        status = play(args, run);
    batches_free(run);
    return status;
}

void batches_free(BatchRun *run)
{
    for (int i = 0; i < MAX_VARIANTS; i++) {
        free(run->batches[i]);
        game_data_release(run->data[i]);
    }
    free(run);
}

#include "cli/batches.h"

#include "cli/output.h"
#include "cli/progress.h"
#include "cli/reports.h"
#include "cli/seats.h"
#include "load/find.h"

#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    SIGNAL_STATUS = 128,
};

static const char *const SEAT_OPTIONS[BATCH_SEATS] = { "p1", "p2" };

static atomic_bool stop;
static atomic_int stop_signal;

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

static int batches_read_players(const Args *args, BatchRun *run)
{
    bool taken[BATCH_SEATS] = { false };
    run->cpus[0] = run->cpus[1] = (CpuSpec){ CPU_BALANCED, CPU_TOP_LEVEL };
    for (int i = 0; i < args_count(args, "cpu"); i++) {
        const char *text = args_text_at(args, "cpu", i);
        const int seat = batches_seat(args, "cpu", text, taken);
        if (seat == NONE || seats_read_cpu(args, text, &run->cpus[seat]) != STATUS_OK)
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

static int batches_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

int batches_read_options(const Args *args, BatchPlan *plan, BatchRun *run)
{
    const int named = args_count(args, "p1") + args_count(args, "p2");
    if (named == 1 || (named > 0 && args_count(args, "all") > 0))
        return args_usage_error(args, "expected either --p1 ID --p2 ID, or --all");
    *plan = (BatchPlan){ .seed = args->seed,
                         .matches = args_number(args, "matches"),
                         .round_robin = named == 0,
                         .shard = 1,
                         .shards = 1 };
    const int jobs = (int)args_number(args, "jobs");
    run->jobs = jobs > 0 ? jobs : int_clamp(batches_cores(), 1, MAX_JOBS);
    run->timeout_ms = (int)args_number(args, "bot-timeout");

    const int status = batches_read_players(args, run);
    for (int seat = 0; seat < BATCH_SEATS; seat++) {
        char *player = plan->players[seat];
        if (run->programs[seat])
            snprintf(player, PLAYER_SIZE, "bot:%s", run->programs[seat]);
        else
            cpu_spec_format(run->cpus[seat], player);
        text_clean(player, PLAYER_SIZE, player);
    }
    return status;
}

/* Returns how many versus fighters all the data have. */
static int batches_field(const BatchRun *run, int32_t kinds[MAX_VARIANTS][MAX_KINDS])
{
    const Rules *first = &run->data[0]->rules;
    int count = 0;
    for (int kind = 0; kind < first->fighter_count; kind++) {
        bool plays = true;
        for (int i = 0; i < run->variant_count; i++) {
            const Rules *rules = &run->data[i]->rules;
            kinds[i][count] = rules_find_fighter(rules, first->names.fighters[kind].id);
            plays = plays && kinds[i][count] != NONE && !rules->fighters[kinds[i][count]].enemy;
        }
        count += plays;
    }
    return count;
}

int batches_prepare(const Args *args, const BatchPlan *plan, BatchRun *run)
{
    int32_t kinds[MAX_VARIANTS][MAX_KINDS];
    const int count = plan->round_robin ? batches_field(run, kinds) : BATCH_SEATS;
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

static void batches_on_signal(int number)
{
    stop_signal = number;
    stop = true;
}

/* One that is ignored, as under nohup, stays so. */
static struct sigaction batches_catch(int number)
{
    struct sigaction before = { 0 };
    const struct sigaction action = { .sa_handler = batches_on_signal, .sa_flags = SA_RESTART };
    if (sigaction(number, NULL, &before) == 0 && (before.sa_handler != SIG_IGN || number == SIGINT))
        sigaction(number, &action, NULL);
    return before;
}

int batches_run(BatchRun *run)
{
    static const int SIGNALS[] = { SIGINT, SIGTERM, SIGHUP };
    struct sigaction before[COUNT_OF(SIGNALS)];
    for (int i = 0; i < COUNT_OF(SIGNALS); i++)
        before[i] = batches_catch(SIGNALS[i]);
    ProgressBar progress = progress_start();
    Problems problems = { 0 };
    run->stop = &stop;
    run->progress = progress_show;
    run->context = &progress;
    batch_run(run, &problems);
    run->context = NULL;
    /* The report may go to a pipe that nobody reads, and Ctrl-C must end that wait. */
    for (int i = 0; i < COUNT_OF(SIGNALS) && !stop; i++)
        sigaction(SIGNALS[i], &before[i], NULL);
    progress_finish(&progress, batch_total(run->batches[0], PAIR_MATCHES) * run->variant_count);

    const int status = output_problems(&problems);
    return stop && batch_is_partial(run->batches[0]) ? SIGNAL_STATUS + stop_signal : status;
}

void batches_free(BatchRun *run)
{
    for (int i = 0; i < MAX_VARIANTS; i++) {
        free(run->batches[i]);
        game_data_release(run->data[i]);
    }
    free(run);
}

#include "batch/external_bot.h"

#include "analysis/frames_report.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "scenario/script.h"
#include "scenario/trace.h"
#include "sim/command.h"
#include "json/field.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>
#include <sys/wait.h>
#include <unistd.h>

/* A shell command that answers each line that it is sent with one line, within a time limit. */

enum {
    CHILD_LINE_SIZE = 4096
};

/* Start from `= { 0 }`. */
typedef struct {
    pid_t pid; /* 0 while none is running */
    int input, output;
} Child;

typedef enum {
    CHILD_ANSWERED,
    CHILD_SILENT,
    CHILD_GONE,
    CHILD_TOO_LONG,
    CHILD_TOO_MANY,
} ChildReply;

enum {
    STOP_CHECK_MS = 50
};

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

static int child_spawn(pid_t *pid, const char *command, int input, int output)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);

    sigset_t ignored;
    sigemptyset(&ignored);
    sigaddset(&ignored, SIGPIPE);
    sigaddset(&ignored, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    char *const words[] = { (char *)"sh", (char *)"-c", (char *)command, NULL };
    const int error = posix_spawn(pid, "/bin/sh", &actions, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* It gets a process group of its own and shares stderr. Returns 0, or an errno value. */
static int child_start_alone(Child *child, const char *command)
{
    int input[2];
    int output[2];
    if (!file_pipe(input, true))
        return errno;
    if (!file_pipe(output, true)) {
        const int error = errno;
        close(input[0]);
        close(input[1]);
        return error;
    }
    pid_t pid = 0;
    const int error = child_spawn(&pid, command, input[0], output[1]);
    close(input[0]);
    close(output[1]);
    if (error != 0) {
        close(input[1]);
        close(output[0]);
        return error;
    }
    fcntl(input[1], F_SETFL, O_NONBLOCK);
    *child = (Child){ pid, input[1], output[0] };
    return 0;
}

/* One at a time, or another thread's program could inherit a pipe before it is marked. */
static int child_start(Child *child, const char *command)
{
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&turn);
    const int error = child_start_alone(child, command);
    pthread_mutex_unlock(&turn);
    return error;
}

/* Time is counted in slices, so a run that is suspended and resumed loses one at most. */
typedef struct {
    int64_t left_us;
    const atomic_bool *stop;
} Patience;

static bool child_wait(int fd, short events, Patience *patience)
{
    while (patience->left_us > 0 && !(patience->stop && atomic_load(patience->stop))) {
        struct pollfd watched = { fd, events, 0 };
        const int slice_ms = int_min(STOP_CHECK_MS, (int)(patience->left_us / 1000) + 1);
        const int64_t start = clock_now();
        const int ready = poll(&watched, 1, slice_ms);
        const int64_t waited = clock_now() - start + 1;
        patience->left_us -= waited < slice_ms * 1000 ? waited : slice_ms * 1000;
        if (ready > 0)
            return true;
    }
    return false;
}

/* False if time ran out. A closed pipe is left for the read to find, after any last words. */
static bool child_send(const Child *child, const Text *line, Patience *patience)
{
    for (size_t sent = 0; sent < line->length;) {
        const ssize_t count = write(child->input, line->bytes + sent, line->length - sent);
        if (count >= 0)
            sent += (size_t)count;
        else if (errno != EAGAIN && errno != EINTR)
            return true;
        else if (!child_wait(child->input, POLLOUT, patience))
            return false;
    }
    return true;
}

/* `answer` loses its newline. Setting `stop` cuts the wait short. SIGPIPE must be ignored. */
static ChildReply child_ask(Child *child, const Text *line, int timeout_ms, const atomic_bool *stop,
                            char answer[CHILD_LINE_SIZE], size_t *length)
{
    Patience patience = { (int64_t)timeout_ms * 1000, stop };
    if (!child_send(child, line, &patience))
        return CHILD_SILENT;
    for (size_t used = 0; used < CHILD_LINE_SIZE;) {
        if (!child_wait(child->output, POLLIN, &patience))
            return CHILD_SILENT;
        const ssize_t count = read(child->output, answer + used, CHILD_LINE_SIZE - used);
        if (count <= 0)
            return CHILD_GONE;
        used += (size_t)count;
        char *end = memchr(answer, '\n', used);
        if (end) {
            *end = '\0';
            *length = (size_t)(end - answer);
            return *length + 1 == used ? CHILD_ANSWERED : CHILD_TOO_MANY;
        }
    }
    return CHILD_TOO_LONG;
}

/* Closes its input, gives it `grace_ms` to leave, kills its group, and returns its wait status. */
static int child_end(Child *child, int grace_ms)
{
    if (child->pid == 0)
        return 0;
    close(child->input);
    /* With no events asked for, only the closing of its output ends the wait. */
    Patience patience = { (int64_t)grace_ms * 1000, NULL };
    child_wait(child->output, 0, &patience);
    kill(-child->pid, SIGKILL);
    kill(child->pid, SIGKILL); /* in case it left its group */
    close(child->output);

    int status = 0;
    while (waitpid(child->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    *child = (Child){ 0 };
    return status;
}

enum {
    PROTOCOL_VERSION = 1,
    START_ALLOWANCE = 5, /* times the time limit, for a program's first answer */
    MAX_FALSE_STARTS = 2,
    MAX_AIM = 30000, /* hundredths */
    QUOTE_SIZE = 48,
};

struct ExternalBot {
    const char *command;
    int timeout_ms;
    const atomic_bool *stop;
    Child child;
    int starts;
    bool has_answered; /* in any of its lives */
    bool is_new;
    Buttons held;
    int32_t move; /* that is being performed or held, or NONE */
    const MoveCommand *motion;
    Ticks performed;
    char fault[PROBLEM_LINE_SIZE];

    char *frames[MAX_KINDS]; /* frame data as JSON, measured when first needed */
    Text line;
    TraceTick tick;
    Problems problems;
};

ExternalBot *external_bot_new(const char *command, int timeout_ms, const atomic_bool *stop)
{
    ExternalBot *bot = memory_new(1, sizeof *bot);
    bot->command = command;
    bot->timeout_ms = timeout_ms;
    bot->stop = stop;
    return bot;
}

void external_bot_free(ExternalBot *bot)
{
    if (!bot)
        return;
    child_end(&bot->child, int_min(bot->timeout_ms, 1000));
    for (int i = 0; i < MAX_KINDS; i++)
        free(bot->frames[i]);
    text_free(&bot->line);
    free(bot);
}

const char *external_bot_fault(const ExternalBot *bot)
{
    return bot->fault;
}

PRINTF_LIKE(2, 3)
static bool external_bot_fail(ExternalBot *bot, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(bot->fault, sizeof bot->fault, format, arguments);
    va_end(arguments);
    child_end(&bot->child, 0);
    return false;
}

static const char *external_bot_frames(ExternalBot *bot, const Rules *rules, int32_t kind)
{
    if (!bot->frames[kind]) {
        Text text = { 0 };
        frames_report(&(Report){ .text = &text, .format = FORMAT_JSON }, rules,
                      frames_of(rules, kind));
        text.bytes[--text.length] = '\0';
        for (char *newline = text.bytes; (newline = strchr(newline, '\n'));)
            *newline = ' ';
        bot->frames[kind] = text_take(&text);
    }
    return bot->frames[kind];
}

/* Leaves the line's object open. */
static Report external_bot_begin_line(ExternalBot *bot, const char *type, int seat)
{
    Report report = { .text = &bot->line, .format = FORMAT_JSON };
    text_clear(&bot->line);
    report_object(&report, NULL);
    report_text(&report, "type", type);
    report_int(&report, "seat", seat + 1);
    return report;
}

static void external_bot_write_start(ExternalBot *bot, const ExternalBotSeat *place)
{
    const World *world = &place->bout->world;
    Report line = external_bot_begin_line(bot, "start", place->seat);
    report_int(&line, "protocol", PROTOCOL_VERSION);
    report_int(&line, "match", place->match);
    report_printf(&line, "seed", "%" PRIu64, place->seed);
    report_list(&line, "frames");
    for (int i = 0; i < world->seat_count; i++)
        report_json(&line, NULL,
                    external_bot_frames(bot, place->bout->rules, world->fighters[i].kind));
    report_end(&line);
    report_end(&line);
}

static void external_bot_write_tick(ExternalBot *bot, const ExternalBotSeat *place)
{
    Report line = external_bot_begin_line(bot, "tick", place->seat);
    trace_take(&bot->tick, place->data, place->bout);
    trace_report(&line, &bot->tick);
    report_end(&line);
}

static bool external_bot_fail_gone(ExternalBot *bot)
{
    const int status = child_end(&bot->child, 0);
    if (WIFEXITED(status))
        return external_bot_fail(bot, "exited with status %d", WEXITSTATUS(status));
    if (WTERMSIG(status) == SIGKILL)
        return external_bot_fail(bot, "closed its output, or was killed");
    return external_bot_fail(bot, "died of signal %d", WTERMSIG(status));
}

static bool external_bot_exchange(ExternalBot *bot, char answer[CHILD_LINE_SIZE])
{
    const int limit = bot->timeout_ms * (bot->is_new ? START_ALLOWANCE : 1);
    bot->is_new = false;
    size_t length = 0;
    switch (child_ask(&bot->child, &bot->line, limit, bot->stop, answer, &length)) {
    case CHILD_SILENT:
        return external_bot_fail(bot, "gave no answer in %d ms; does it flush each line?", limit);
    case CHILD_GONE:
        return external_bot_fail_gone(bot);
    case CHILD_TOO_LONG:
        return external_bot_fail(bot, "printed a line of over %d bytes", CHILD_LINE_SIZE - 1);
    case CHILD_TOO_MANY:
        return external_bot_fail(bot, "printed more than one line in answer to one");
    default:
        return strlen(answer) == length ||
               external_bot_fail(bot, "printed bytes that are not text");
    }
}

/* One name, or a list of them. */
static void external_bot_read_buttons(const Json *value, const Rules *rules, int32_t kind,
                                      bool holds, BotAnswer *answer, Problems *problems)
{
    if (!value)
        return;
    const bool listed = value->type == JSON_ARRAY;
    for (const Json *name = listed ? value->first : value; name;
         name = listed ? name->next : NULL) {
        ScriptAction action = { .move = NONE };
        script_read_action(name, rules, kind, &action, problems);
        *(holds ? &answer->input.held : &answer->input.pressed) |= action.button;
        if (action.move == NONE || action.move == answer->move)
            continue;
        if (answer->move != NONE)
            json_error(problems, name, "only one move's input can be performed at a time");
        answer->move = action.move;
        answer->holds = holds;
    }
}

static const Field ANSWER_FIELDS[] = {
    { "hold", FIELD_OTHER, NOT_STORED, .help = "buttons that are down" },
    { "press", FIELD_OTHER, NOT_STORED, .help = "buttons that are tapped" },
    { "aim", FIELD_OTHER, NOT_STORED, .help = "how far to the right of the fighter to aim" },
    { 0 },
};

bool external_bot_parse(const char *line, const Rules *rules, int32_t kind, BotAnswer *answer,
                        Problems *problems)
{
    const int errors = problems->errors;
    *answer = (BotAnswer){ .move = NONE };
    Json *root = json_parse(NULL, line, problems);
    if (root && fields_read(ANSWER_FIELDS, root, answer, problems)) {
        external_bot_read_buttons(json_given(root, "hold"), rules, kind, true, answer, problems);
        external_bot_read_buttons(json_given(root, "press"), rules, kind, false, answer, problems);
        const Json *aim = json_given(root, "aim");
        /* Programs print computed fractions, which are rounded here and not refused. */
        if (aim && json_expect(aim, JSON_NUMBER, problems))
            answer->input.aim =
                (int16_t)lround(fmax(fmin(strtod(aim->text, NULL) * HUNDRED, MAX_AIM), -MAX_AIM));
    }
    json_free(root);
    return problems->errors == errors;
}

/* A move's input takes the directions over until it is done. Naming the move again meanwhile, or
 * going on holding it, does not begin it again. */
static Input external_bot_perform(ExternalBot *bot, const ExternalBotSeat *place, BotAnswer answer)
{
    const Rules *rules = place->bout->rules;
    const Fighter *fighter = &place->bout->world.fighters[place->seat];
    const bool holds = answer.holds && answer.move == bot->move;
    if (bot->move != NONE && bot->performed >= command_ticks(rules, bot->motion) && !holds)
        bot->move = NONE;
    if (answer.move != NONE && answer.move != bot->move) {
        bot->move = answer.move;
        bot->motion = script_command(rules, answer.move, fighter->airborne);
        bot->performed = 0;
    }
    if (bot->move == NONE)
        return answer.input;
    const Input step =
        script_perform(rules, bot->motion, fighter->facing, bot->performed++, answer.holds);
    return (Input){ (Buttons)((answer.input.held & ~DIRECTION_BUTTONS) | step.held),
                    (Buttons)((answer.input.pressed & ~DIRECTION_BUTTONS) | step.pressed),
                    answer.input.aim };
}

static bool external_bot_read(ExternalBot *bot, const ExternalBotSeat *place, const char *answer,
                              Input *input)
{
    Problems *problems = &bot->problems;
    const int32_t kind = place->bout->world.fighters[place->seat].kind;
    BotAnswer read;
    if (!external_bot_parse(answer, place->bout->rules, kind, &read, problems)) {
        char quote[QUOTE_SIZE];
        text_clean(quote, sizeof quote, answer);
        external_bot_fail(bot, "answered '%s': %s", quote, problems_worst(problems)->message);
        problems_clear(problems);
        return false;
    }
    read.input.pressed |= (Buttons)(read.input.held & ~bot->held);
    bot->held = read.input.held;
    *input = external_bot_perform(bot, place, read);
    return true;
}

/* One that never works keeps its last fault, and costs no more waiting. */
static bool external_bot_start(ExternalBot *bot)
{
    if (bot->child.pid != 0)
        return true;
    if (!bot->has_answered && bot->starts++ >= MAX_FALSE_STARTS)
        return false;
    bot->is_new = true;
    const int error = child_start(&bot->child, bot->command);
    return error == 0 || external_bot_fail(bot, "could not be started: %s", strerror(error));
}

bool external_bot_ask(ExternalBot *bot, const ExternalBotSeat *place, Input *input)
{
    if (place->bout->position > 0) {
        external_bot_write_tick(bot, place);
    } else {
        if (!external_bot_start(bot))
            return false;
        bot->held = 0;
        bot->move = NONE;
        external_bot_write_start(bot, place);
    }
    char answer[CHILD_LINE_SIZE];
    if (!external_bot_exchange(bot, answer) || !external_bot_read(bot, place, answer, input))
        return false;
    bot->has_answered = true;
    return true;
}

void external_bot_tell_result(ExternalBot *bot, const ExternalBotSeat *place, int32_t winner)
{
    const char *decided = winner == place->seat ? "win" : "loss";
    Report line = external_bot_begin_line(bot, "end", place->seat);
    report_text(&line, "result", winner == NONE ? "draw" : decided);
    report_end(&line);
    char answer[CHILD_LINE_SIZE];
    external_bot_exchange(bot, answer); /* the result stands, even if this fails */
}

#include "lab/outsider.h"

#include "base/memory.h"
#include "lab/child.h"
#include "lab/frames_report.h"
#include "lab/script.h"
#include "lab/trace.h"
#include "json/field.h"

#include <inttypes.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum {
    PROTOCOL_VERSION = 1,
    START_ALLOWANCE = 5, /* times the time limit, for a program's first answer */
    MAX_FALSE_STARTS = 2,
    MAX_AIM = 30000, /* hundredths */
    QUOTE_SIZE = 48,
};

struct Outsider {
    const char *command;
    int timeout_ms;
    const atomic_bool *stop;
    Child child;
    int starts;
    bool has_answered; /* in any of its lives */
    bool is_new;
    Buttons held;
    char fault[PROBLEM_LINE_SIZE];

    char *frames[MAX_KINDS]; /* frame data as JSON, measured when first needed */
    Text line;
    Text trace;
    TraceTick tick;
    Problems problems;
};

Outsider *outsider_new(const char *command, int timeout_ms, const atomic_bool *stop)
{
    Outsider *outsider = memory_new(1, sizeof *outsider);
    outsider->command = command;
    outsider->timeout_ms = timeout_ms;
    outsider->stop = stop;
    return outsider;
}

void outsider_free(Outsider *outsider)
{
    if (!outsider)
        return;
    child_end(&outsider->child, int_min(outsider->timeout_ms, 1000));
    for (int i = 0; i < MAX_KINDS; i++)
        free(outsider->frames[i]);
    text_free(&outsider->line);
    text_free(&outsider->trace);
    free(outsider);
}

const char *outsider_fault(const Outsider *outsider)
{
    return outsider->fault;
}

PRINTF_LIKE(2, 3)
static bool outsider_fail(Outsider *outsider, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(outsider->fault, sizeof outsider->fault, format, arguments);
    va_end(arguments);
    child_end(&outsider->child, 0);
    return false;
}

static const char *outsider_frames(Outsider *outsider, const Rules *rules, int32_t kind)
{
    if (!outsider->frames[kind]) {
        FrameData *data = memory_new(1, sizeof *data);
        Text text = { 0 };
        frames_measure(rules, kind, data);
        frames_add_json(&text, rules, data);
        for (char *newline = text.bytes; (newline = strchr(newline, '\n'));)
            *newline = ' ';
        outsider->frames[kind] = text_take(&text);
        free(data);
    }
    return outsider->frames[kind];
}

static void outsider_write_start(Outsider *outsider, const OutsiderSeat *place)
{
    Text *line = &outsider->line;
    text_clear(line);
    text_printf(line,
                "{\"type\": \"start\", \"seat\": %d, \"protocol\": %d, \"match\": %" PRId64
                ", \"seed\": \"%" PRIu64 "\", \"frames\": [",
                place->seat + 1, PROTOCOL_VERSION, place->match, place->seed);
    const World *world = &place->bout->world;
    for (int i = 0; i < world->seat_count; i++) {
        text_add(line, i > 0 ? ", " : "");
        text_add(line, outsider_frames(outsider, place->bout->rules, world->fighters[i].kind));
    }
    text_add(line, "]}\n");
}

static void outsider_write_tick(Outsider *outsider, const OutsiderSeat *place)
{
    trace_take(&outsider->tick, place->data, place->bout);
    text_clear(&outsider->trace);
    trace_add_line(&outsider->trace, &outsider->tick);
    text_clear(&outsider->line);
    text_printf(&outsider->line, "{\"type\": \"tick\", \"seat\": %d, ", place->seat + 1);
    text_add(&outsider->line, outsider->trace.bytes + strlen("{"));
}

static bool outsider_fail_gone(Outsider *outsider)
{
    const int status = child_end(&outsider->child, 0);
    if (WIFEXITED(status))
        return outsider_fail(outsider, "exited with status %d", WEXITSTATUS(status));
    if (WTERMSIG(status) == SIGKILL)
        return outsider_fail(outsider, "closed its output, or was killed");
    return outsider_fail(outsider, "died of signal %d", WTERMSIG(status));
}

static bool outsider_exchange(Outsider *outsider, char answer[CHILD_LINE_SIZE])
{
    const int limit = outsider->timeout_ms * (outsider->is_new ? START_ALLOWANCE : 1);
    outsider->is_new = false;
    size_t length = 0;
    switch (child_ask(&outsider->child, &outsider->line, limit, outsider->stop, answer, &length)) {
    case CHILD_SILENT:
        return outsider_fail(outsider, "gave no answer in %d ms; does it flush each line?", limit);
    case CHILD_GONE:
        return outsider_fail_gone(outsider);
    case CHILD_TOO_LONG:
        return outsider_fail(outsider, "printed a line of over %d bytes", CHILD_LINE_SIZE - 1);
    case CHILD_TOO_MANY:
        return outsider_fail(outsider, "printed more than one line in answer to one");
    default:
        return strlen(answer) == length ||
               outsider_fail(outsider, "printed bytes that are not text");
    }
}

/* One name, or a list of them. */
static void outsider_read_buttons(const Json *value, const Rules *rules, int32_t kind,
                                  Buttons *buttons, Problems *problems)
{
    if (!value)
        return;
    const bool listed = value->type == JSON_ARRAY;
    for (const Json *name = listed ? value->first : value; name;
         name = listed ? name->next : NULL) {
        Buttons button = 0;
        script_read_button(name, rules, kind, &button, problems);
        *buttons |= button;
    }
}

static const Field ANSWER_FIELDS[] = {
    { "hold", FIELD_OTHER, NOT_STORED, .help = "buttons that are down" },
    { "press", FIELD_OTHER, NOT_STORED, .help = "buttons that are tapped" },
    { "aim", FIELD_OTHER, NOT_STORED, .help = "how far to the right of the fighter to aim" },
    { 0 },
};

bool outsider_parse(const char *answer, const Rules *rules, int32_t kind, Input *input,
                    Problems *problems)
{
    const int errors = problems->errors;
    *input = (Input){ 0 };
    Json *root = json_parse(NULL, answer, problems);
    if (root && fields_read(ANSWER_FIELDS, root, input, problems)) {
        outsider_read_buttons(json_given(root, "hold"), rules, kind, &input->held, problems);
        outsider_read_buttons(json_given(root, "press"), rules, kind, &input->pressed, problems);
        const Json *aim = json_given(root, "aim");
        /* Programs print computed fractions, which are rounded here and not refused. */
        if (aim && json_expect(aim, JSON_NUMBER, problems))
            input->aim =
                (int16_t)lround(fmax(fmin(strtod(aim->text, NULL) * HUNDRED, MAX_AIM), -MAX_AIM));
    }
    json_free(root);
    return problems->errors == errors;
}

static bool outsider_read(Outsider *outsider, const OutsiderSeat *place, const char *answer,
                          Input *input)
{
    Problems *problems = &outsider->problems;
    const int32_t kind = place->bout->world.fighters[place->seat].kind;
    if (!outsider_parse(answer, place->bout->rules, kind, input, problems)) {
        char quote[QUOTE_SIZE];
        text_clean(quote, sizeof quote, answer);
        outsider_fail(outsider, "answered '%s': %s", quote, problems_worst(problems)->message);
        problems_clear(problems);
        return false;
    }
    input->pressed |= (Buttons)(input->held & ~outsider->held);
    outsider->held = input->held;
    return true;
}

/* One that never works keeps its last fault, and costs no more waiting. */
static bool outsider_start(Outsider *outsider)
{
    if (outsider->child.pid != 0)
        return true;
    if (!outsider->has_answered && outsider->starts++ >= MAX_FALSE_STARTS)
        return false;
    outsider->is_new = true;
    const int error = child_start(&outsider->child, outsider->command);
    return error == 0 || outsider_fail(outsider, "could not be started: %s", strerror(error));
}

bool outsider_ask(Outsider *outsider, const OutsiderSeat *place, Input *input)
{
    if (place->bout->position > 0) {
        outsider_write_tick(outsider, place);
    } else {
        if (!outsider_start(outsider))
            return false;
        outsider->held = 0;
        outsider_write_start(outsider, place);
    }
    char answer[CHILD_LINE_SIZE];
    if (!outsider_exchange(outsider, answer) || !outsider_read(outsider, place, answer, input))
        return false;
    outsider->has_answered = true;
    return true;
}

void outsider_tell_result(Outsider *outsider, const OutsiderSeat *place, int32_t winner)
{
    const char *decided = winner == place->seat ? "win" : "loss";
    text_clear(&outsider->line);
    text_printf(&outsider->line, "{\"type\": \"end\", \"seat\": %d, \"result\": \"%s\"}\n",
                place->seat + 1, winner == NONE ? "draw" : decided);
    char answer[CHILD_LINE_SIZE];
    outsider_exchange(outsider, answer); /* the result stands, even if this fails */
}

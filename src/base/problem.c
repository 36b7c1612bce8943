#include "base/problem.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

/* The end of a long path says more than its start. */
static void problem_set_file(Problem *problem, const char *file)
{
    static const char CUT[] = "...";
    const size_t length = strlen(file);
    if (length < sizeof problem->file) {
        text_clean(problem->file, sizeof problem->file, file);
        return;
    }
    const size_t room = sizeof problem->file - strlen(CUT);
    memcpy(problem->file, CUT, sizeof CUT);
    text_clean(problem->file + strlen(CUT), room, file + length - (room - 1));
}

/* Fighters that extend one another would otherwise each report their parent's fault. */
static bool problems_hold(const Problems *problems, const Problem *problem)
{
    for (int i = 0; i < problems->count; i++) {
        const Problem *held = &problems->items[i];
        if (held->line == problem->line && held->column == problem->column &&
            held->severity == problem->severity && strcmp(held->file, problem->file) == 0 &&
            strcmp(held->message, problem->message) == 0 &&
            (problem->line > 0 || strcmp(held->key, problem->key) == 0))
            return true;
    }
    return false;
}

static void problems_store(Problems *problems, const Problem *problem)
{
    if (problems->count < MAX_PROBLEMS) {
        problems->items[problems->count++] = *problem;
        return;
    }
    problems->unlisted++;
    /* Warnings must not crowd out the reason for a failure. */
    for (int i = MAX_PROBLEMS - 1; i >= 0 && problem->severity == PROBLEM_ERROR; i--) {
        if (problems->items[i].severity == PROBLEM_WARNING) {
            problems->items[i] = *problem;
            return;
        }
    }
}

void problems_add(Problems *problems, Severity severity, Place place, const char *key,
                  const char *format, va_list arguments)
{
    Problem problem = { .severity = severity, .line = place.line, .column = place.column };
    char message[2 * PROBLEM_MESSAGE_SIZE];
    vsnprintf(message, sizeof message, format, arguments);
    text_clean(problem.message, sizeof problem.message, message);
    text_clean(problem.key, sizeof problem.key, key ? key : "");
    problem_set_file(&problem, place.file ? place.file : "");

    /* A repeat still counts, so that comparing `errors` always shows whether a step failed. */
    if (severity == PROBLEM_ERROR)
        problems->errors++;
    else
        problems->warnings++;
    if (!problems_hold(problems, &problem))
        problems_store(problems, &problem);
}

bool problems_error(Problems *problems, Place place, const char *key, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    problems_add(problems, PROBLEM_ERROR, place, key, format, arguments);
    va_end(arguments);
    return false;
}

void problems_warning(Problems *problems, Place place, const char *key, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    problems_add(problems, PROBLEM_WARNING, place, key, format, arguments);
    va_end(arguments);
}

void problems_clear(Problems *problems)
{
    problems->count = problems->errors = problems->warnings = problems->unlisted = 0;
}

const Problem *problems_worst(const Problems *problems)
{
    for (int i = 0; i < problems->count; i++) {
        if (problems->items[i].severity == PROBLEM_ERROR)
            return &problems->items[i];
    }
    return problems->count > 0 ? &problems->items[0] : NULL;
}

const char *problem_format(const Problem *problem, char line[PROBLEM_LINE_SIZE])
{
    Text text = { 0 };
    if (problem->file[0])
        text_printf(&text, "%s:", problem->file);
    if (problem->line > 0)
        text_printf(&text, "%d:", problem->line);
    if (problem->line > 0 && problem->column > 0)
        text_printf(&text, "%d:", problem->column);
    text_printf(&text, "%s%s: ", text.length > 0 ? " " : "",
                problem->severity == PROBLEM_ERROR ? "error" : "warning");
    if (problem->key[0])
        text_printf(&text, "%s: ", problem->key);
    text_add(&text, problem->message);
    text_clean(line, PROBLEM_LINE_SIZE, text_string(&text));
    text_free(&text);
    return line;
}

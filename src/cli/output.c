#include "cli/output.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static int write_error; /* errno of the first failed write, which stdio does not keep */

bool output_write(Text *text)
{
    if (write_error == 0 && fwrite(text_string(text), 1, text->length, stdout) != text->length)
        write_error = errno;
    text_clear(text);
    return write_error == 0;
}

void output_flush(void)
{
    if (fflush(stdout) != 0 && write_error == 0)
        write_error = errno;
}

PRINTF_LIKE(1, 0)
static void output_message(const char *format, va_list arguments)
{
    char message[2 * PROBLEM_LINE_SIZE];
    vsnprintf(message, sizeof message, format, arguments);
    text_clean(message, sizeof message, message);
    fprintf(stderr, "ringside: %s\n", message);
}

int output_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    output_message(format, arguments);
    va_end(arguments);
    return STATUS_FAILED;
}

void output_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    output_message(format, arguments);
    va_end(arguments);
}

int output_problems(const Problems *problems)
{
    char line[PROBLEM_LINE_SIZE];
    for (int i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->items[i];
        fprintf(stderr, "%s%s\n",
                problem->file[0] ? "" : "ringside: ", problem_format(problem, line));
    }
    if (problems->unlisted > 0)
        output_note("there are more problems than these %d", problems->count);
    return problems->errors > 0 ? STATUS_FAILED : STATUS_OK;
}

const GameData *output_load_data(const Args *args)
{
    Problems problems = { 0 };
    const GameData *data = game_data_load(&args->data, &problems);
    output_problems(&problems);
    return data;
}

int output_find_fighter(const GameData *data, const char *id)
{
    Problems problems = { 0 };
    const int index = game_data_fighter(data, id, NOWHERE, NULL, &problems);
    if (index == NONE)
        output_error("%s", problems.items[0].message);
    return index;
}

int output_finish(int status)
{
    output_flush();
    if (write_error == 0 && !ferror(stdout))
        return status;
    if (write_error == EPIPE)
        return STATUS_FAILED; /* a reader such as head(1) has had enough, and needs no telling */
    return output_error("cannot write the output: %s", strerror(write_error ? write_error : EIO));
}

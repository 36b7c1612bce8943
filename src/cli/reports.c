#include "cli/reports.h"

#include "base/names.h"
#include "cli/output.h"
#include "cli/progress.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    WHEN_AUTO,
    WHEN_ALWAYS,
};

const char *const WHEN_NAMES[] = { "auto", "always", "never", NULL };

int reports_check_writable(const char *path)
{
    Problems problems = { 0 };
    if (path)
        file_check_writable(path, &problems);
    return output_problems(&problems);
}

static Format reports_format(const Args *args, Format usual)
{
    if (args_count(args, "format") > 0)
        return (Format)args_choice(args, "format");
    const char *path = args_text(args, "output");
    const char *dot = path ? strrchr(path, '.') : NULL;
    const int implied = dot ? names_find(FORMATS_WITH_CSV, dot + 1) : NONE;
    if (dot && names_equal(dot, ".md"))
        return FORMAT_MARKDOWN;
    return implied == NONE ? usual : (Format)implied;
}

static bool reports_colour(const Args *args)
{
    const char *refusal = getenv("NO_COLOR");
    if (args_choice(args, "colour") != WHEN_AUTO)
        return args_choice(args, "colour") == WHEN_ALWAYS;
    return !args_text(args, "output") && progress_is_terminal(STDOUT_FILENO) &&
           !(refusal && *refusal);
}

Report reports_start(const Args *args, Text *text, Format usual)
{
    return (Report){ .text = text,
                     .format = reports_format(args, usual),
                     .colour = reports_colour(args) };
}

int reports_deliver(const Args *args, Text *report, bool partial)
{
    const char *path = args_text(args, "output");
    Problems problems = { 0 };
    if (!path || partial || !file_replace(path, text_string(report), report->length, &problems))
        output_write(report);
    text_free(report);
    output_flush();
    if (partial)
        output_note("interrupted, so the report is partial%s%s", path ? " and is not in " : "",
                    path ? path : "");
    return output_problems(&problems);
}

int reports_deliver_batch(const Args *args, const Batch *batch, Format usual)
{
    Text text = { 0 };
    Report report = reports_start(args, &text, args_count(args, "rows") > 0 ? FORMAT_CSV : usual);
    batch_report(&report, batch, (BatchRows)args_choice(args, "rows"));
    return reports_deliver(args, &text, batch_is_partial(batch));
}

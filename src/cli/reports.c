#include "cli/reports.h"

#include "base/names.h"
#include "batch/batch_table.h"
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

Format reports_format(const Args *args, Format usual)
{
    if (args_count(args, "format") > 0)
        return (Format)args_choice(args, "format");
    const char *path = args_text(args, "output");
    const char *dot = path ? strrchr(path, '.') : NULL;
    const int implied = dot ? names_find(FORMATS_WITH_CSV, dot + 1) : NONE;
    return implied == NONE ? usual : (Format)implied;
}

bool reports_colour(const Args *args)
{
    const char *refusal = getenv("NO_COLOR");
    if (args_choice(args, "colour") != WHEN_AUTO)
        return args_choice(args, "colour") == WHEN_ALWAYS;
    return !args_text(args, "output") && progress_is_terminal(STDOUT_FILENO) &&
           !(refusal && *refusal);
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
    Text report = { 0 };
    const Format format = reports_format(args, args_count(args, "rows") > 0 ? FORMAT_CSV : usual);
    if (format == FORMAT_JSON)
        batch_add_json(&report, batch);
    else if (format == FORMAT_CSV)
        batch_add_csv(&report, batch, (BatchRows)args_choice(args, "rows"));
    else
        batch_add_table(&report, batch, reports_colour(args));
    return reports_deliver(args, &report, batch_is_partial(batch));
}

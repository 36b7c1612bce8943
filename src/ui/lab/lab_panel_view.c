#include "ui/lab/lab_panel_view.h"

#include "draw/widgets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FOOT_ROWS = 3
};

static bool panel_matches(const char *path, const char *search)
{
    char words[LAB_SEARCH_SIZE];
    snprintf(words, sizeof words, "%s", search);
    for (char *rest = words, *word; (word = strsep(&rest, " "));)
        if (!strstr(path, word))
            return false;
    return true;
}

static int panel_add_group(const LabUi *ui, const char *prefix, const Tunable *rows[], int count)
{
    const Edits *edits = &ui->lab->edits;
    const Panel *panel = &ui->panel;
    const bool all = panel->shows_defaults || panel->search[0] || strcmp(prefix, "timing.") == 0;
    for (int i = 0; i < edits->tunables.count; i++) {
        const Tunable *tunable = &edits->tunables.items[i];
        if (text_starts_with(tunable->path, prefix) &&
            (all || tunable->source || edits_find(edits, tunable)) &&
            panel_matches(tunable->path, panel->search))
            rows[count++] = tunable;
    }
    return count;
}

PanelRows lab_panel_rows(const LabUi *ui)
{
    const Tunable **rows =
        (const Tunable **)memory_new((size_t)ui->lab->edits.tunables.count, sizeof(Tunable *));
    const World *world = match_world(ui->lab->now.match);
    const Rules *rules = &match_data(ui->lab->now.match)->rules;
    bool listed[MAX_KINDS] = { false };
    int count = panel_add_group(ui, "timing.", rows, 0);
    for (int i = 0; i < world->fighter_count; i++) {
        const int32_t kind = world->fighters[i].kind;
        char prefix[PROBLEM_KEY_SIZE];
        if (world->fighters[i].gone || listed[kind])
            continue;
        listed[kind] = true;
        snprintf(prefix, sizeof prefix, "fighters.%s.", rules->names.fighters[kind].id);
        count = panel_add_group(ui, prefix, rows, count);
    }
    count = panel_add_group(ui, "match.", rows, count);
    int cursor = 0;
    for (int i = 0; i < count; i++)
        cursor = strcmp(rows[i]->path, ui->panel.path) == 0 ? i : cursor;
    return (PanelRows){ rows, count, cursor };
}

static void panel_draw_row(const LabUi *ui, Canvas *canvas, Area row, const Tunable *tunable,
                           bool chosen)
{
    const Edits *edits = &ui->lab->edits;
    const bool edited = edits_find(edits, tunable) != NULL;
    const Style plain = tunable->source ? LOOK_TEXT : LOOK_QUIET;
    const Style resting = edited ? BOLD(COLOUR_ORANGE) : plain;
    const Style style = chosen ? BADGE(COLOUR_YELLOW) : resting;
    Text value = { 0 };
    if (edited) {
        text_add(&value, "was ");
        field_format(&tunable->field, tunable->value, &value);
        text_add(&value, chosen ? "  " : "    ");
    }
    text_add(&value, chosen ? "◂ " : "");
    field_format(&tunable->field, edits_value(edits, tunable), &value);
    text_add(&value, chosen ? " ▸" : "  ");

    canvas_fill(canvas, row, style, ' ');
    canvas_put(canvas, row.x, row.y, style, edited ? '*' : ' ');
    const int room =
        row.width - 3 - widget_text_right(canvas, row.x + row.width, row.y, style, value.bytes);
    const char *label = tunable->path;
    label += text_starts_with(label, "fighters.") ? strlen("fighters.") : 0;
    while (canvas_text_width(canvas, label) > room && strchr(label + 1, '.'))
        label = strchr(label + 1, '.');
    canvas_text_fit(canvas, row.x + 2, row.y, room, style, label);
    text_free(&value);
}

static void panel_add_file(const LabUi *ui, const char *path, Text *text)
{
    char folder[PATH_SIZE];
    tunables_folder(&ui->app->options, folder);
    for (size_t end = strlen(folder); end > 1 && folder[end - 1] == '/'; end--)
        folder[end - 1] = '\0';
    const char *slash = strrchr(folder, '/');
    const bool fighter = text_starts_with(path, "fighters.");
    path += fighter ? strlen("fighters.") : 0;
    text_printf(text, "%s/%s%.*s.json", slash ? slash + 1 : folder, fighter ? "fighters/" : "",
                (int)strcspn(path, "."), path);
}

static void panel_draw_destination(const LabUi *ui, Canvas *canvas, Area row,
                                   const Tunable *tunable)
{
    char origin[PROBLEM_KEY_SIZE];
    const Edit *edit = edits_find(&ui->lab->edits, tunable);
    const bool inherited = edits_origin(tunable, origin);
    const bool shared = edit ? strcmp(edit->target, origin) == 0 : !ui->panel.own_only;
    Text text = { 0 };
    text_add(&text, "Saves to ");
    panel_add_file(ui, shared ? origin : tunable->path, &text);
    if (inherited)
        text_add(&text, shared ? ", for all who inherit it." : ", for this fighter only.");
    const int width = canvas_text_fit(canvas, row.x, row.y, row.width, LOOK_TEXT, text.bytes);
    if (inherited)
        widget_hints(canvas, row.x + width + 1, row.y, "[O] switch");
    text_free(&text);
}

static void panel_draw_foot(const LabUi *ui, Canvas *canvas, Area foot, const Tunable *tunable)
{
    const Panel *panel = &ui->panel;
    canvas_fill(canvas, (Area){ foot.x, foot.y, foot.width, 1 }, LOOK_FAINT, U'─');
    foot.y++;
    foot.height--;
    if (panel->message[0]) {
        widget_wrapped(canvas, foot, BOLD(panel->refused ? COLOUR_RED : COLOUR_GREEN),
                       panel->message);
    } else if (tunable) {
        canvas_text_fit(canvas, foot.x, foot.y, foot.width, LOOK_QUIET,
                        tunable->field.help ? tunable->field.help : "");
        panel_draw_destination(ui, canvas, (Area){ foot.x, foot.y + 1, foot.width, 1 }, tunable);
    } else {
        canvas_text(canvas, foot.x, foot.y, LOOK_QUIET, "No value in this fight has those words.");
    }
}

void lab_panel_draw(const LabUi *ui, Canvas *canvas, Area area)
{
    const Panel *panel = &ui->panel;
    const PanelRows rows = lab_panel_rows(ui);
    const Area inside = widget_panel(canvas, area, "What if");
    if (panel->searching || panel->search[0])
        canvas_printf(canvas, inside.x + 11, area.y, LOOK_KEY, " /%s%s ", panel->search,
                      panel->searching ? "_" : "");
    char place[32];
    snprintf(place, sizeof place, " %d of %d ", int_min(rows.cursor + 1, rows.count), rows.count);
    widget_text_right(canvas, inside.x + inside.width, area.y, LOOK_QUIET, place);

    const Area clip = canvas_confine(canvas, inside);
    const int height = inside.height - FOOT_ROWS;
    const int first = widget_scroll(rows.cursor, rows.count, height);
    for (int i = first; i < rows.count && i < first + height; i++)
        panel_draw_row(ui, canvas, (Area){ inside.x, inside.y + i - first, inside.width, 1 },
                       rows.items[i], i == rows.cursor);
    panel_draw_foot(ui, canvas, (Area){ inside.x, inside.y + height, inside.width, FOOT_ROWS },
                    rows.count > 0 ? rows.items[rows.cursor] : NULL);
    canvas_clip(canvas, clip);
    free((void *)rows.items);
}

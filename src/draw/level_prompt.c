#include "draw/level_prompt.h"

#include "base/text.h"
#include "draw/widgets.h"

#include <string.h>

enum {
    BOARD_WIDTH = 72,
    BOARD_MARGIN = 2, /* the border and a space */
};

/* Each player's key for a control, or its name where nobody has one, as in a replay. */
static void level_prompt_add_keys(Text *hints, const Scene *scene, int control)
{
    int count = 0;
    for (int seat = 0; seat < scene->snapshot->seat_count; seat++) {
        const Key *keys = scene->seats[seat].keys;
        if (keys && keys[control] != KEYS_NONE)
            text_printf(hints, "%s[%s]", count++ ? "/" : "", key_label(keys[control]).text);
    }
    if (count == 0)
        text_printf(hints, "[%s]", bindings_control_name(control));
}

static int level_prompt_control(const char *text)
{
    for (int control = 0; text[0] == '{' && control < CONTROL_COUNT; control++) {
        const char *name = bindings_control_name(control);
        if (text_starts_with(text + 1, name) && text[1 + strlen(name)] == '}')
            return control;
    }
    return NONE;
}

/* Turns one word into what widget_hints takes. Returns where the next word starts. */
static const char *level_prompt_word(const Scene *scene, const char *text, Text *hints)
{
    text_clear(hints);
    for (; *text && *text != ' '; text++) {
        const int control = level_prompt_control(text);
        if (control != NONE) {
            level_prompt_add_keys(hints, scene, control);
            text = strchr(text, '}');
        } else if (*text == '[' || *text == ']') {
            text_printf(hints, "[%c]", *text);
        } else {
            text_add_bytes(hints, text, 1);
        }
    }
    return text + (*text == ' ');
}

/* Draws from (x, y), or only measures if y is NONE. Returns the size that the text needs. */
static Area level_prompt_flow(Canvas *canvas, const Scene *scene, const char *text, int x, int y)
{
    const int limit = int_min(BOARD_WIDTH, scene->camera.area.width) - 2 * BOARD_MARGIN;
    Area size = { .height = 1 };
    Text word = { 0 };
    for (int column = 0; *text;) {
        text = level_prompt_word(scene, text, &word);
        const int width = widget_hints_width(canvas, text_string(&word));
        if (column > 0 && column + width > limit) {
            column = 0;
            size.height++;
        }
        if (y != NONE)
            widget_hints(canvas, x + column, y + size.height - 1, text_string(&word));
        size.width = int_clamp(column + width, size.width, limit);
        column += width + 1;
    }
    text_free(&word);
    return size;
}

int level_prompt_draw(Canvas *canvas, const Scene *scene)
{
    const PromptView *prompt = &scene->snapshot->level.prompt;
    if (!prompt->text)
        return 0;
    const Area view = scene->camera.area;
    const char *text = scene->latched_keys ? prompt->latched : prompt->text;
    const Area size = level_prompt_flow(canvas, scene, text, 0, NONE);
    Area board = { 0, view.y, size.width + 2 * BOARD_MARGIN, size.height + 2 };
    const int post = camera_column(&scene->camera, prompt->at.x) - scene->camera.jolt;
    board.x = int_clamp(post - board.width / 2, view.x + 1, view.x + view.width - board.width - 1);
    canvas_box(canvas, board, PLAIN(COLOUR_TAN));
    level_prompt_flow(canvas, scene, text, board.x + BOARD_MARGIN, board.y + 1);
    return board.height;
}

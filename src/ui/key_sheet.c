#include "ui/key_sheet.h"

#include "draw/widgets.h"

enum {
    LABEL_WIDTH = 13,
    PLAYER_WIDTH = 5,
    GUTTER = 3,
};

const KeyHelp MENU_HELP[] = {
    { "Arrows", "move, or change a value" },
    { "Enter", "choose" },
    { "Esc", "go back" },
    { "Ctrl-C", "quit" },
    { 0 },
};

static const char *const MODE_NOTES[KEY_MODE_COUNT] = {
    [KEY_MODE_HELD] = "Held keys: this terminal reports releases, so a key acts while it is down.",
    [KEY_MODE_TAP] = "Tap keys: a tap steps, a rhythm walks, and a block stays up. To charge or "
                     "aim, press hold, the attack, then hold again.",
    [KEY_MODE_LATCHED] = "Latched keys: a walk or block lasts until your next key. To charge or "
                         "aim, press hold, the attack, then hold again.",
};

typedef struct {
    int count;
    int keys_width;
    int width;
} HelpSize;

static HelpSize key_sheet_measure(const Canvas *canvas, const KeyHelp *help)
{
    HelpSize size = { 0 };
    int action_width = 0;
    for (; help && help->keys; help++, size.count++) {
        size.keys_width = int_max(size.keys_width, canvas_text_width(canvas, help->keys) + 2);
        action_width = int_max(action_width, canvas_text_width(canvas, help->action));
    }
    size.width = size.keys_width + action_width;
    return size;
}

static int key_sheet_players_width(const Keyboard *keyboard)
{
    int width = LABEL_WIDTH + GUTTER;
    for (int player = 0; player < MAX_SEATS; player++)
        width += bindings_has_player(&keyboard->bindings, player) ? PLAYER_WIDTH : 0;
    return width;
}

static void key_sheet_draw_players(Canvas *canvas, Area area, const Keyboard *keyboard)
{
    const int controls = keyboard->mode == KEY_MODE_HELD ? BUTTON_COUNT : CONTROL_COUNT;
    for (int control = 0; control < controls; control++)
        canvas_text(canvas, area.x, area.y + 1 + control, LOOK_TEXT, CONTROL_LABELS[control]);
    int x = area.x + LABEL_WIDTH;
    for (int player = 0; player < MAX_SEATS; player++) {
        if (!bindings_has_player(&keyboard->bindings, player))
            continue;
        canvas_printf(canvas, x, area.y, BOLD(widget_team_colour(player)), "P%d", player + 1);
        for (int control = 0; control < controls; control++)
            canvas_text(canvas, x, area.y + 1 + control, LOOK_KEY,
                        key_label(keyboard->bindings.keys[player][control]).text);
        x += PLAYER_WIDTH;
    }
    widget_wrapped(canvas, (Area){ area.x, area.y + area.height - 2, area.width, 2 }, LOOK_QUIET,
                   MODE_NOTES[keyboard->mode]);
}

void key_sheet_draw(Canvas *canvas, const KeyHelp *help, const Keyboard *keyboard)
{
    help = help ? help : MENU_HELP;
    const HelpSize size = key_sheet_measure(canvas, help);
    const int players_width = keyboard ? key_sheet_players_width(keyboard) : 0;
    const int note_rows = keyboard ? 3 : 0;
    const int room = canvas->height - 2 - note_rows;
    const int columns = size.count > room ? 2 : 1;
    const int help_rows = (size.count + columns - 1) / columns;
    const int rows = int_max(help_rows, keyboard ? CONTROL_COUNT + 1 : 0);
    const int width = players_width + columns * (size.width + GUTTER) - GUTTER;

    const Area box = widget_centred(widget_whole(canvas), int_max(width, keyboard ? 64 : 24) + 4,
                                    rows + note_rows + 2);
    const Area inside = widget_panel(canvas, box, "Keys");
    widget_text_right(canvas, box.x + box.width - 2, box.y + box.height - 1, LOOK_QUIET,
                      " any key closes ");
    const Area clip = canvas_confine(canvas, inside);
    if (keyboard)
        key_sheet_draw_players(canvas, inside, keyboard);
    for (int i = 0; i < size.count; i++) {
        const int x = inside.x + players_width + i / help_rows * (size.width + GUTTER);
        const int y = inside.y + i % help_rows;
        canvas_text(canvas, x, y, LOOK_KEY, help[i].keys);
        canvas_text(canvas, x + size.keys_width, y, LOOK_TEXT, help[i].action);
    }
    canvas_clip(canvas, clip);
}

#include "ui/keys_screen.h"

#include "draw/widgets.h"
#include "term/bindings.h"
#include "ui/key_sheet.h"
#include "ui/screen.h"

#include <stdio.h>
#include <string.h>

enum {
    TABLE_TOP = 4,
    LABEL_WIDTH = 16,
    COLUMN_WIDTH = 8,
    LOG_LEFT = 51,
    LOG_ROWS = CONTROL_COUNT - 1,
    PROMPT_ROW = TABLE_TOP + CONTROL_COUNT + 2,
    HINT_ROW = PROMPT_ROW + 2,
    FLASH_TICKS = 10,
    MESSAGE_SIZE = 128,
    RESET_KEY = '0',
};

typedef enum {
    ASK_NOTHING,
    ASK_ONE_KEY,
    ASK_EVERY_KEY,
    ASK_RESET,
} Question;

typedef struct {
    Binding cursor;
    Bindings saved;
    Question question;
    Key just_bound; /* its auto-repeat must not answer the next question too */
    char message[MESSAGE_SIZE];
    TermEvent log[LOG_ROWS]; /* newest first */
    int logged;
    Ticks flashes[MAX_SEATS][CONTROL_COUNT];
} KeysScreen;

static const KeyHelp HELP[] = {
    { "Arrows", "pick a control" },
    { "Enter", "give it a new key" },
    { "Tab", "set all of this player's keys in turn" },
    { "Delete", "leave it without a key" },
    { "0", "go back to the default keys" },
    { "Esc", "leave, keeping the changes" },
    { 0 },
};

static const struct {
    const char *badge, *rule;
} MODES[KEY_MODE_COUNT] = {
    [KEY_MODE_HELD] = { " HELD KEYS ", "A key counts for as long as it is down." },
    [KEY_MODE_TAP] = { " TAP KEYS ",
                       "A tap steps, and a rhythm walks. A block lasts until you attack." },
    [KEY_MODE_LATCHED] = { " LATCHED KEYS ",
                           "A walk, crouch or block lasts until that player's next key." },
};

static void keys_screen_save(App *app, KeysScreen *self)
{
    keyboard_release_all(&app->keyboard);
    if (file_keeps_user_files() &&
        bindings_file_save(&self->saved, &app->keyboard.bindings, &app->problems))
        self->saved = app->keyboard.bindings;
    app_report(app);
}

static void keys_screen_bind(App *app, KeysScreen *self, Key key)
{
    Bindings *bindings = &app->keyboard.bindings;
    const Binding other = bindings_set(bindings, self->cursor, key);
    if (other.player != NONE) {
        const KeyName taken = key_label(key);
        const Key left = bindings->keys[other.player][other.control];
        const KeyName given = key_label(left);
        snprintf(self->message, sizeof self->message, "%s was P%d's %s, which now has %s.",
                 taken.text, other.player + 1, CONTROL_LABELS[other.control],
                 left == KEYS_NONE ? "no key" : given.text);
    }
    self->just_bound = key;
    keys_screen_save(app, self);
}

static void keys_screen_take_key(App *app, KeysScreen *self, const TermEvent *event)
{
    const Key key = event->key;
    if (key != KEYS_ENTER) {
        if (!bindings_key_allowed(key)) {
            const KeyName label = key_label(key);
            snprintf(self->message, sizeof self->message,
                     "%s is reserved for menus, the debugger or SSH.", label.text);
            return;
        }
        keys_screen_bind(app, self, key);
    }
    if (self->question == ASK_EVERY_KEY && self->cursor.control + 1 < CONTROL_COUNT)
        self->cursor.control++;
    else
        self->question = ASK_NOTHING;
}

static void keys_screen_answer(App *app, KeysScreen *self, const TermEvent *event)
{
    if (event->type != TERM_KEY_PRESS || key_typed(event) == KEYS_NONE ||
        event->key == self->just_bound)
        return;
    self->message[0] = '\0';
    if (self->question == ASK_RESET && event->key == KEYS_ENTER) {
        app->keyboard.bindings = bindings_default();
        snprintf(self->message, sizeof self->message, "The default keys are back.");
        keys_screen_save(app, self);
    }
    if (self->question == ASK_RESET || event->key == KEYS_ESCAPE)
        self->question = ASK_NOTHING;
    else
        keys_screen_take_key(app, self, event);
}

static void keys_screen_ask(KeysScreen *self, Question question)
{
    self->question = question;
    self->just_bound = KEYS_NONE;
    self->message[0] = '\0';
    if (question == ASK_EVERY_KEY)
        self->cursor.control = 0;
}

static void keys_screen_browse(App *app, KeysScreen *self, const TermEvent *event)
{
    const Key key = key_typed(event);
    Binding *cursor = &self->cursor;
    const int across = (key == KEYS_RIGHT) - (key == KEYS_LEFT);
    const int down = (key == KEYS_DOWN) - (key == KEYS_UP);
    cursor->player = (cursor->player + across + MAX_SEATS) % MAX_SEATS;
    cursor->control = (cursor->control + down + CONTROL_COUNT) % CONTROL_COUNT;
    if (event->type != TERM_KEY_PRESS)
        return;
    if (key == KEYS_ENTER)
        keys_screen_ask(self, ASK_ONE_KEY);
    else if (key == KEYS_TAB)
        keys_screen_ask(self, ASK_EVERY_KEY);
    else if (key == RESET_KEY)
        keys_screen_ask(self, ASK_RESET);
    else if (key == KEYS_DELETE || key == KEYS_BACKSPACE)
        keys_screen_bind(app, self, KEYS_NONE);
    else if (key == KEYS_ESCAPE)
        app_leave(app);
}

static bool keys_screen_event(App *app, void *context, const TermEvent *event)
{
    KeysScreen *self = context;
    memmove(self->log + 1, self->log, sizeof self->log - sizeof self->log[0]);
    self->log[0] = *event;
    self->logged = int_min(self->logged + 1, LOG_ROWS);

    if (self->question != ASK_NOTHING) {
        keyboard_release_all(&app->keyboard);
        keys_screen_answer(app, self, event);
        return true;
    }
    if (keyboard_event(&app->keyboard, event) && event->type == TERM_KEY_PRESS) {
        const Binding bound = bindings_find(&app->keyboard.bindings, event->key);
        self->flashes[bound.player][bound.control] = FLASH_TICKS;
    }
    keys_screen_browse(app, self, event);
    return false;
}

static void keys_screen_tick(App *app, void *context)
{
    KeysScreen *self = context;
    for (int player = 0; player < MAX_SEATS; player++) {
        stick_take(&app->keyboard.sticks[player]);
        for (int control = 0; control < CONTROL_COUNT; control++)
            self->flashes[player][control] = int_max(0, self->flashes[player][control] - 1);
    }
}

static void keys_screen_draw_terminal(const App *app, Canvas *canvas, Area page)
{
    const KeyMode mode = app->keyboard.mode;
    int x = page.x + 1;
    x += canvas_text(canvas, x, page.y, BADGE(mode == KEY_MODE_HELD ? COLOUR_GREEN : COLOUR_YELLOW),
                     MODES[mode].badge);
    canvas_text(canvas, x + 1, page.y, LOOK_STRONG, MODES[mode].rule);
    canvas_text(canvas, page.x + 1, page.y + 1, LOOK_TEXT,
                mode == KEY_MODE_HELD
                    ? "Hold an attack to charge or aim it. Stop and hold are not needed here."
                    : "Stop ends it. To charge or aim: hold, the attack, then hold again to fire.");

    const TerminalInfo info = terminal_info(app->terminal);
    const int y = page.y + 2;
    x = page.x + 1;
    x += canvas_text_fit(canvas, x, y, LABEL_WIDTH + 4, LOOK_QUIET, info.name);
    x += canvas_printf(canvas, x, y, LOOK_QUIET, ", %s keys, %d colours%s, %s", info.protocol,
                       info.colours, info.light ? " on light" : "",
                       canvas->unicode ? "UTF-8" : "ASCII");
    if (info.round_trip == NONE)
        canvas_text(canvas, x, y, LOOK_QUIET, ", no replies");
    else
        canvas_printf(canvas, x, y, LOOK_QUIET, ", ping %d ms",
                      (int)(info.round_trip / MILLISECONDS(1)));
}

static bool keys_screen_is_active(const App *app, const KeysScreen *self, Binding binding)
{
    const Stick *player = &app->keyboard.sticks[binding.player];
    if (self->flashes[binding.player][binding.control] > 0)
        return true;
    if (binding.control >= BUTTON_COUNT)
        return binding.control == CONTROL_HOLD && player->hold_armed;
    return (player->held & BUTTON_BIT(binding.control)) != 0;
}

static void keys_screen_draw_key(const App *app, const KeysScreen *self, Canvas *canvas, Area cell,
                                 Binding binding)
{
    const Key key = app->keyboard.bindings.keys[binding.player][binding.control];
    const KeyName label = key_label(key);
    const bool picked =
        binding.player == self->cursor.player && binding.control == self->cursor.control;
    const bool asked = picked && (self->question == ASK_ONE_KEY || self->question == ASK_EVERY_KEY);
    const Colour colour = widget_team_colour(binding.player);
    Style style = key == KEYS_NONE ? LOOK_FAINT : BOLD(colour);
    if (keys_screen_is_active(app, self, binding))
        style = BADGE(colour);

    canvas_fill(canvas, (Area){ cell.x + 1, cell.y, cell.width - 2, 1 }, style, ' ');
    canvas_text_centred(canvas, cell.x + cell.width / 2, cell.y, asked ? LOOK_KEY : style,
                        asked ? "..." : label.text);
    if (picked) {
        canvas_put(canvas, cell.x, cell.y, LOOK_KEY, '[');
        canvas_put(canvas, cell.x + cell.width - 1, cell.y, LOOK_KEY, ']');
    }
}

static void keys_screen_draw_table(const App *app, const KeysScreen *self, Canvas *canvas,
                                   Area page)
{
    const int top = page.y + TABLE_TOP;
    for (int control = 0; control < CONTROL_COUNT; control++)
        canvas_text(canvas, page.x + 2, top + 1 + control,
                    control == self->cursor.control ? LOOK_STRONG : LOOK_QUIET,
                    CONTROL_LABELS[control]);
    for (int player = 0; player < MAX_SEATS; player++) {
        const int x = page.x + LABEL_WIDTH + player * COLUMN_WIDTH;
        canvas_printf(canvas, x + 1, top, BADGE(widget_team_colour(player)), " P %d ", player + 1);
        for (int control = 0; control < CONTROL_COUNT; control++)
            keys_screen_draw_key(app, self, canvas,
                                 (Area){ x, top + 1 + control, COLUMN_WIDTH - 1, 1 },
                                 (Binding){ player, control });
    }
}

static void keys_screen_draw_log(const KeysScreen *self, Canvas *canvas, Area page)
{
    static const char *const VERBS[] = { "press", "repeat", "release" };
    const Area box = { page.x + LOG_LEFT, page.y + TABLE_TOP, page.width - LOG_LEFT - 1,
                       LOG_ROWS + 2 };
    const Area room = widget_panel(canvas, box, "Reported");
    if (self->logged == 0)
        widget_wrapped(canvas, room, LOOK_QUIET,
                       "Try your keys, both players at once: some keyboards drop a third key.");
    const Area outer = canvas_confine(canvas, room);
    for (int i = 0; i < self->logged; i++) {
        const TermEvent *event = &self->log[i];
        const Style style = i == 0 ? LOOK_STRONG : LOOK_QUIET;
        const KeyName name = key_name(event->key);
        if (event->type > TERM_KEY_RELEASE)
            canvas_text(canvas, room.x, room.y + i, style, "focus lost");
        else
            canvas_printf(canvas, room.x, room.y + i, style, "%s %s%s%s%s", VERBS[event->type],
                          event->modifiers & MODIFIER_SUPER ? "super-" : "",
                          event->modifiers & MODIFIER_CTRL ? "ctrl-" : "",
                          event->modifiers & MODIFIER_ALT ? "alt-" : "", name.text);
    }
    canvas_clip(canvas, outer);
}

static void keys_screen_draw_prompt(const KeysScreen *self, Canvas *canvas, Area page)
{
    const char *hints =
        "[Enter] rebind  [Tab] rebind player  [Del] clear  [0] defaults  [Esc] back";
    const int x = page.x + 1;
    const int y = page.y + PROMPT_ROW;
    if (self->question == ASK_RESET) {
        canvas_text(canvas, x, y, LOOK_STRONG, "Put back every player's default keys?");
        hints = "[Enter] yes  [Esc] no";
    } else if (self->question != ASK_NOTHING) {
        canvas_printf(canvas, x, y, LOOK_STRONG, "Press a key for P%d's %s.",
                      self->cursor.player + 1, CONTROL_LABELS[self->cursor.control]);
        hints = "[Enter] keep the old key  [Esc] cancel";
    }
    canvas_text(canvas, x, y + 1, PLAIN(COLOUR_ORANGE), self->message);
    widget_hints(canvas, x, page.y + HINT_ROW, hints);
}

static void keys_screen_draw(App *app, void *context, Canvas *canvas)
{
    const Area page = widget_centred(widget_whole(canvas), APP_MIN_WIDTH, APP_MIN_HEIGHT);
    keys_screen_draw_terminal(app, canvas, page);
    keys_screen_draw_table(app, context, canvas, page);
    keys_screen_draw_log(context, canvas, page);
    keys_screen_draw_prompt(context, canvas, page);
}

void keys_screen_run(App *app)
{
    KeysScreen self = { .saved = app->keyboard.bindings };
    keyboard_release_all(&app->keyboard);
    screen_run(app, &(Screen){ .self = &self,
                               .event = keys_screen_event,
                               .tick = keys_screen_tick,
                               .draw = keys_screen_draw,
                               .help = HELP });
    keyboard_release_all(&app->keyboard);
}

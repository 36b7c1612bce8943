#include "ui/lab/lab_setup.h"

#include "base/number.h"
#include "draw/widgets.h"
#include "ui/lab/lab_view.h"
#include "ui/menu.h"

#include <stdio.h>

typedef enum {
    ROW_SEAT, /* one for each seat */
    ROW_ACTION = MAX_SEATS,
    ROW_STYLE,
    ROW_LEVEL,
    ROW_GUARD,
    ROW_HEIGHT,
    ROW_THROWS,
    ROW_RISE,
    ROW_REVERSAL,
    ROW_SLOT,
    ROW_ERASE,
    ROW_HEALTH,
    ROW_STAMINA,
    ROW_METER,
    ROW_STATE,
    ROW_COUNT
} Row;

enum {
    SETUP_WIDTH = 54,
    ABOUT_ROWS = 2,
    LEVEL_STEP = 10,
    VALUE_SIZE = NAME_SIZE,
};

static const int32_t REFILLS[] = { REFILL_HEALTH, REFILL_STAMINA, REFILL_METER };

static const char FIGHTER_ABOUT[] = "Any fighter or enemy. A change resets the ring.";

static const struct {
    const char *label;
    const char *about;
} ROWS[ROW_COUNT] = {
    { "P1", FIGHTER_ABOUT },
    { "P2", FIGHTER_ABOUT },
    { "P3", FIGHTER_ABOUT },
    { "P4", FIGHTER_ABOUT },
    { "Dummy", "What the seats that you do not drive are doing." },
    { "CPU style", "An enemy ignores this, and makes its own choices." },
    { "CPU level", "From a beginner at 0 to a champion at 1." },
    { "Guard", "A fighter with no parry blocks instead. One with a timed guard times it." },
    { "Guard height", "A high guard loses to lows, and a low one to overheads." },
    { "Break throws", "A command grab cannot be broken." },
    { "Quick rise", "Whether it gets up early from a knockdown that allows it." },
    { "Reversal",
      "What it does on its first free tick after a hit, a block, a parry or a knockdown." },
    { "Record into", "The slot that the next recording of the dummy fills." },
    { "Erase that slot", "Playback passes over an empty slot." },
    { "Refill health", "Nobody is knocked out, and health returns after a combo." },
    { "Refill stamina", "It is full whenever a fighter is free." },
    { "Refill meter", "Its bars are full whenever a fighter is free." },
    { "State slot", "Where the state is saved and loaded." },
};

typedef struct {
    LabUi *ui;
    Row cursor;
    bool changed;
    bool refills_changed;
} SetupMenu;

static int setup_list(const SetupMenu *menu, Row rows[ROW_COUNT], int *cursor)
{
    const Lab *lab = menu->ui->lab;
    const bool cpu = lab->dummy.action == DUMMY_CPU;
    int count = 0;
    *cursor = 0;
    for (Row row = 0; row < ROW_COUNT; row++) {
        if (row < ROW_ACTION && (int)row >= match_world(lab->now.match)->seat_count)
            continue;
        if ((row == ROW_STYLE || row == ROW_LEVEL) && !cpu)
            continue;
        if (row >= ROW_GUARD && row <= ROW_REVERSAL && lab->dummy.action >= DUMMY_CPU)
            continue;
        if (((row >= ROW_HEIGHT && row <= ROW_RISE) || row == ROW_METER) &&
            !match_data(lab->now.match)->rules.general)
            continue;
        *cursor = row == menu->cursor ? count : *cursor;
        rows[count++] = row;
    }
    return count;
}

static void setup_change_fighter(Lab *lab, int seat, NavAction action)
{
    const Setup *setup = match_setup(lab->now.match);
    int32_t kinds[MAX_SEATS];
    for (int i = 0; i < MAX_SEATS; i++)
        kinds[i] = setup->seats[int_min(i, setup->seat_count - 1)].kind;
    kinds[seat] = menu_cycle(kinds[seat], match_data(lab->now.match)->rules.fighter_count, action);
    if (seat == lab_dummy_seat(lab) && lab->dummy.reversal >= REVERSAL_FIRST_MOVE)
        lab->dummy.reversal = NONE;
    lab_reset(lab, PLACE_MIDDLE, kinds);
}

static const MoveCommand *setup_reversal_command(const Lab *lab, int32_t reversal)
{
    return dummy_reversal_command(&match_data(lab->now.match)->rules,
                                  match_world(lab->now.match)->fighters[lab_dummy_seat(lab)].kind,
                                  reversal);
}

static int32_t setup_next_reversal(const Lab *lab, NavAction action)
{
    int32_t next = lab->dummy.reversal;
    do
        next = menu_cycle(next + 1, REVERSAL_FIRST_MOVE + MAX_MOVES_PER_FIGHTER + 1, action) - 1;
    while (next != NONE && next != BUTTON_UP && next != BUTTON_DASH &&
           !setup_reversal_command(lab, next));
    return next;
}

static const char *setup_reversal_name(const Lab *lab)
{
    const MoveCommand *command = setup_reversal_command(lab, lab->dummy.reversal);
    if (command)
        return match_data(lab->now.match)->rules.names.moves[command->move].id;
    if (lab->dummy.reversal == BUTTON_UP)
        return "jump";
    return lab->dummy.reversal == BUTTON_DASH ? "dash" : "none";
}

static void setup_change(SetupMenu *menu, NavAction action)
{
    LabUi *ui = menu->ui;
    Lab *lab = ui->lab;
    Dummy *dummy = &lab->dummy;
    const int actions = DUMMY_ACTION_COUNT - (dummy->file[0].length == 0);
    menu->changed |= menu->cursor != ROW_STATE && menu->cursor != ROW_SLOT;
    switch (menu->cursor) {
    case ROW_ACTION:
        dummy->action = (DummyAction)menu_cycle((int)dummy->action, actions, action);
        break;
    case ROW_STYLE:
        dummy->cpu.style = menu_cycle(dummy->cpu.style, CPU_STYLE_COUNT, action);
        break;
    case ROW_LEVEL:
        dummy->cpu.level = LEVEL_STEP * menu_cycle(dummy->cpu.level / LEVEL_STEP,
                                                   CPU_TOP_LEVEL / LEVEL_STEP + 1, action);
        break;
    case ROW_GUARD:
        dummy->guard = (DummyGuard)menu_cycle((int)dummy->guard, DUMMY_GUARD_COUNT, action);
        break;
    case ROW_HEIGHT:
        dummy->height = (DummyHeight)menu_cycle((int)dummy->height, DUMMY_HEIGHT_COUNT, action);
        break;
    case ROW_THROWS:
        dummy->breaks_throws =
            (DummyHabit)menu_cycle((int)dummy->breaks_throws, DUMMY_HABIT_COUNT, action);
        break;
    case ROW_RISE:
        dummy->rises_quickly =
            (DummyHabit)menu_cycle((int)dummy->rises_quickly, DUMMY_HABIT_COUNT, action);
        break;
    case ROW_REVERSAL:
        dummy->reversal = setup_next_reversal(lab, action);
        break;
    case ROW_SLOT:
        ui->dummy_slot = menu_cycle(ui->dummy_slot, DUMMY_SLOTS, action);
        break;
    case ROW_ERASE:
        if (action == NAV_CHOOSE)
            track_free(&dummy->slots[ui->dummy_slot]);
        break;
    case ROW_HEALTH:
    case ROW_STAMINA:
    case ROW_METER:
        lab->refills ^= REFILLS[menu->cursor - ROW_HEALTH];
        menu->refills_changed = true;
        break;
    case ROW_STATE:
        ui->state_slot = menu_cycle(ui->state_slot, LAB_STATES, action);
        break;
    default:
        setup_change_fighter(lab, (int)menu->cursor, action);
    }
}

static bool setup_event(App *app, void *self, const TermEvent *event)
{
    SetupMenu *menu = self;
    Row rows[ROW_COUNT];
    int cursor;
    const int count = setup_list(menu, rows, &cursor);
    const NavAction action = menu_nav(&app->keyboard.bindings, event).action;
    menu->cursor = rows[menu_move(cursor, count, action)];
    if (action == NAV_LEFT || action == NAV_RIGHT || action == NAV_CHOOSE)
        setup_change(menu, action);
    else if (action == NAV_BACK)
        app_leave(app);
    return action != NAV_NONE;
}

static const char *setup_value(const LabUi *ui, Row row, char text[VALUE_SIZE])
{
    const Lab *lab = ui->lab;
    const Dummy *dummy = &lab->dummy;
    switch (row) {
    case ROW_ACTION:
        return DUMMY_ACTION_NAMES[dummy->action];
    case ROW_STYLE:
        return CPU_STYLE_NAMES[dummy->cpu.style];
    case ROW_LEVEL:
        return number_format(dummy->cpu.level, HUNDRED, text);
    case ROW_GUARD:
        return DUMMY_GUARD_NAMES[dummy->guard];
    case ROW_HEIGHT:
        return DUMMY_HEIGHT_NAMES[dummy->height];
    case ROW_THROWS:
        return DUMMY_HABIT_NAMES[dummy->breaks_throws];
    case ROW_RISE:
        return DUMMY_HABIT_NAMES[dummy->rises_quickly];
    case ROW_REVERSAL:
        return setup_reversal_name(lab);
    case ROW_SLOT:
        snprintf(text, VALUE_SIZE, "slot %d, %d ticks", ui->dummy_slot + 1,
                 dummy->slots[ui->dummy_slot].length);
        return text;
    case ROW_ERASE:
        return NULL;
    case ROW_HEALTH:
    case ROW_STAMINA:
    case ROW_METER:
        return lab->refills & REFILLS[row - ROW_HEALTH] ? "on" : "off";
    case ROW_STATE:
        snprintf(text, VALUE_SIZE, "%d, %s", ui->state_slot + 1,
                 lab->states[ui->state_slot].match ? "saved" : "empty");
        return text;
    default:
        return match_data(lab->now.match)
            ->rules.names.fighters[match_setup(lab->now.match)->seats[row].kind]
            .name;
    }
}

static void setup_draw(App *app, void *self, Canvas *canvas)
{
    const SetupMenu *menu = self;
    lab_ui_draw(app, menu->ui, canvas);
    Row rows[ROW_COUNT];
    MenuItem items[ROW_COUNT];
    char values[ROW_COUNT][VALUE_SIZE];
    int cursor;
    const int count = setup_list(menu, rows, &cursor);
    for (int i = 0; i < count; i++)
        items[i] = (MenuItem){ ROWS[rows[i]].label, setup_value(menu->ui, rows[i], values[i]) };

    const Area box = widget_centred(widget_whole(canvas), SETUP_WIDTH, count + ABOUT_ROWS + 3);
    const Area inside = widget_panel(canvas, box, "Fighters and dummy");
    menu_draw(canvas, (Area){ inside.x, inside.y, inside.width, count }, items, count, cursor);
    widget_wrapped(canvas, (Area){ inside.x, inside.y + count + 1, inside.width, ABOUT_ROWS },
                   LOOK_QUIET, ROWS[rows[cursor]].about);
    widget_hints(canvas, inside.x, box.y + box.height - 1, " [↑↓] move  [←→] change  [Esc] done ");
}

void lab_setup_run(LabUi *ui)
{
    Lab *lab = ui->lab;
    SetupMenu menu = { .ui = ui, .cursor = ROW_ACTION };
    if (lab->recording != NONE)
        lab_stop_recording(lab);
    lab_ui_run_over(ui, (Screen){ .self = &menu, .event = setup_event, .draw = setup_draw });
    if (!menu.changed)
        return;
    lab_drive(lab, int_max(lab->seat, 0));
    lab->branches = true;
    if (menu.refills_changed || lab_needs_reset(lab))
        lab_reset(lab, PLACE_HERE, NULL);
}

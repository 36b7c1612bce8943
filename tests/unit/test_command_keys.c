/* Commands in every key mode, from a terminal's bytes to the move; and how they are shown. */
#include "draw/command_keys.h"
#include "support/fight.h"
#include "support/hands.h"
#include "support/picture.h"
#include "support/scratch.h"
#include "support/test.h"
#include "ui/move_list.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *id, *input, *blow, *keys; /* `keys` are the first player's, facing right */
} MOVES[] = {
    { "jab", "a1", "", "F" },
    { "strong", "a2", "", "G" },
    { "fierce", "a3", "", "R" },
    { "kick", "a4", "", "T" },
    { "low", "2a1", ",\"guard\":\"low\"", "S+F" },
    { "overhead", "6a1", ",\"guard\":\"overhead\"", "D+F" },
    { "elbow", "4a1", "", "A+F" },
    { "slide", "3a1", "", "S+D+F" },
    { "fireball", "236a1", "", "SD+F" },
    { "uppercut", "623a1", "", "DSD+F" },
    { "whirl", "214a2", "", "SA+G" },
    { "sweep", "3a2", "", "S+D+G" },
    { "super", "236236a3", "", "SDSD+R" },
    { "wheel", "41236a4", "", "ASD+T" },
    { "rush", "66", "", "DD" },
    { "retreat", "44", "", "AA" },
    { "boom", "[4]6a2", "", "[A]D+G" },
    { "flash", "[2]8a4", "", "[S]W+T" },
    { "grab", "a3+a4", ",\"guard\":\"throw\"", "R+T" },
    { "stomp", "2a1+a2", "", "S+F+G" },
    { "haymaker", "]a5[", "", "[V]" },
    { "lunge", "6]a5[", "", "D+[V]" },
    { "dive", "j.2a3", "", "S+R" },
};

/* "master" has all of those moves. "pupil" has them too, and guards by holding back. */
static const GameData *dojo(void)
{
    Text text = { 0 };
    text_add(&text, "{\"hp\":100,\"power\":1,\"defence\":1,\"move\":1.1,\"moves\":{");
    for (int i = 0; i < COUNT_OF(MOVES); i++)
        text_printf(&text,
                    "%s\"%s\":{\"input\":\"%s\",\"table\":{\"startup\":8,\"active\":2,"
                    "\"recovery\":10,\"on_hit\":2,\"on_block\":0,\"damage\":5,\"reach\":4%s}}",
                    i ? "," : "", MOVES[i].id, MOVES[i].input, MOVES[i].blow);
    text_add(&text, "}}");
    scratch_write("fighters/master.json", text_string(&text));
    text_free(&text);
    scratch_write("fighters/pupil.json",
                  "{\"extends\":\"master\",\"guard\":\"none\",\"back_guard\":true}");
    scratch_write("match.json", "{\"movement\":{\"pre_jump\":4}}");
    return frozen_load((DataOptions){ .folder = scratch_folder() });
}

static const KeyMode MODES[] = { KEY_MODE_HELD, KEY_MODE_TAP, KEY_MODE_LATCHED };

/* The first seat faces right, with letters. The second faces left, with the arrows. */
enum {
    HELD_WAYS = 2,
    WAYS = 2 * COUNT_OF(MODES)
};

static Spar *spar;
static Hands *hands;
static int seat;
static char started[ID_SIZE]; /* the seat's latest move */

static void start(const GameData *data, int way, const char *fighter, double gap)
{
    spar = spar_start(data, fighter, fighter, gap);
    hands = hands_new(MODES[way / 2]);
    seat = way % 2;
    started[0] = '\0';
    hands_play(hands, spar, 1);
}

static void run(Ticks ticks)
{
    while (ticks-- > 0) {
        hands_play(hands, spar, 1);
        if (*spar_move(spar, seat))
            snprintf(started, sizeof started, "%s", spar_move(spar, seat));
    }
}

static int control_of(int player, char name)
{
    static const char NAMES[] = "<>^vbq123456xh";
    const int control = (int)(strchr(NAMES, name) - NAMES);
    return control <= BUTTON_RIGHT ? control ^ player : control;
}

/* < and > are back and forward, ^ and v up and down, b block, digits attacks and h the hold key.
 * A key goes down, and comes up after a minus. A dot waits for 2 ticks and a space for 10. */
static void enter(int player, const char *script)
{
    for (; *script; script++) {
        if (*script == '.' || *script == ' ')
            run(*script == '.' ? 2 : 10);
        else if (*script == '-')
            hands_release(hands, player, control_of(player, *++script));
        else
            hands_press(hands, player, control_of(player, *script));
    }
}

/* Where `tapped` is NULL, the hand that serves for held keys serves for the others too. */
static const struct {
    const char *move, *held, *tapped;
} ENTRIES[] = {
    { "jab", "1", NULL },
    { "low", "v...1", NULL },
    { "overhead", ">...1", NULL },
    { "elbow", "<1", NULL },
    { "sweep", "v.>...2", NULL },
    { "slide", ">.v...1", NULL },
    { "fireball", "v..>.-v..1", NULL },
    { "fireball", "v.>.-v.1", NULL },
    { "fireball", "v-v >-> 1", NULL },
    { "fireball", "v.-v>.1", "v>1" }, /* all in one packet */
    { "fireball", "b v..>.-v..-b1", NULL },
    { "uppercut", ">..->v..>..1", NULL },
    { "uppercut", ">.->v.-v>.1", NULL },
    { "uppercut", ">.->v.>1", ">v>1" },
    { "whirl", "v..<.-v..2", NULL },
    { "super", "v..-v>..->v..-v>..3", NULL },
    { "super", "v.-v>.->v.-v>.3", NULL },
    { "wheel", "<..-<v..-v>..4", NULL },
    { "wheel", "<.-<v.-v>.4", NULL },
    { "rush", ">..->..>", NULL },
    { "rush", ">.->.>", NULL },
    { "retreat", "<..-<.<", NULL },
    { "boom", "<    -<>..2", "<-< <-< <-< <-< <-< >..2" },
    { "boom", "v.<    -v-<>..2", NULL },
    { "boom", "<.v         -v-<>..2", NULL },
    { "flash", "v   ..-v^.4", NULL },
    { "grab", "34", NULL },
    { "grab", "4.3", NULL },
    { "stomp", "v...1.2", NULL },
    { "haymaker", "5 <..-<  1-1   -5", "h5 <..-<  1-1   h" },
    { "lunge", "5    >..-5", "h5    >..h" },
    { "dive", "^-^ v..3", NULL },
};

TEST_EACH(each_command_comes_out_in_every_mode_facing_either_way, WAYS)
{
    const GameData *data = dojo();
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        const bool tapped = MODES[row / 2] != KEY_MODE_HELD && ENTRIES[i].tapped;
        start(data, row, "master", 9);
        enter(seat, tapped ? ENTRIES[i].tapped : ENTRIES[i].held);
        run(10);
        ck_assert_msg(strcmp(started, ENTRIES[i].move) == 0, "entry %d gave \"%s\", not %s", i,
                      started, ENTRIES[i].move);
    }
}

static const char *const ONLY_STEPS[] = {
    ">-> 1",             /* a step, and then a jab */
    ">-> >-> >->...1",   /* a walk that ends in one */
    "v-v  >-> ..1",      /* a step out of a crouch */
    "v1-v-1   1",        /* a low, and then a jab */
    ">          ->...1", /* a walk on auto-repeat */
    ">-> >->q-q->  1",   /* a dash */
    "<-< >-> <-< >-> 1", /* to and fro */
};

TEST_EACH(steps_do_not_turn_the_next_attack_into_a_command, WAYS - HELD_WAYS)
{
    const GameData *data = dojo();
    for (int i = 0; i < COUNT_OF(ONLY_STEPS); i++) {
        start(data, HELD_WAYS + row, "master", 12);
        enter(seat, ONLY_STEPS[i]);
        run(2);
        ck_assert_msg(strcmp(started, "jab") == 0, "row %d gave \"%s\"", i, started);
    }
}

/* Even where a walk that is under way quickens. */
TEST_EACH(walking_taps_never_dash, WAYS - HELD_WAYS)
{
    const GameData *data = dojo();
    for (Ticks gap = 9; gap <= 45; gap++) {
        start(data, HELD_WAYS + row, "master", 12);
        for (int i = 0; i < 5; i++) {
            enter(seat, ">->");
            run(i == 2 && gap <= 18 ? HANDS_TAP_TICKS : gap);
        }
        ck_assert_msg(!started[0], "taps %d ticks apart gave %s", gap, started);
    }
}

static const int REPEAT_DELAYS_MS[] = { 180, 250, 500, 660, 1000 };

TEST_EACH(a_key_that_begins_to_repeat_does_not_dash, COUNT_OF(REPEAT_DELAYS_MS))
{
    const GameData *data = dojo();
    for (int way = 0; way < WAYS; way++) {
        start(data, way, "master", 13);
        hands->delay_ms = REPEAT_DELAYS_MS[row];
        enter(seat, ">        ");
        ck_assert_str_eq(started, "");
    }
}

static const struct {
    const char *fighter, *guard, *attack;
    bool blocked;
} GUARDS[] = {
    { "master", "b", ">1", true },      { "master", "b", "v1", false },
    { "master", "b.v", "v1", true },    { "master", "b.v", ">1", false },
    { "master", "v...b", "v1", true },  { "master", "b.v -v-b b", ">1", true },
    { "master", "<", "1", false },      { "pupil", "b", ">1", true },
    { "pupil", "b", "v1", false },      { "pupil", "b.v", "v1", true },
    { "pupil", "v.<", "v1", true },     { "pupil", "<.v", ">1", false },
    { "pupil", "<-< ...<", "1", true }, { "pupil", ">-> ...>", "1", false },
};

TEST_EACH(each_guard_stops_what_it_should_while_the_attacker_types, WAYS)
{
    const GameData *data = dojo();
    for (int i = 0; i < COUNT_OF(GUARDS); i++) {
        start(data, row, GUARDS[i].fighter, 2);
        enter(seat, GUARDS[i].guard);
        enter(1 - seat, ".");
        enter(1 - seat, GUARDS[i].attack);
        run(12);
        ck_assert_msg(spar_count(spar, EVENT_BLOCKED) == GUARDS[i].blocked &&
                          spar_count(spar, EVENT_HIT) == !GUARDS[i].blocked,
                      "row %d", i);
    }
}

TEST_EACH(a_guarding_player_breaks_a_throw_with_its_keys, WAYS)
{
    const GameData *data = dojo();
    for (int breaks = 0; breaks <= 1; breaks++) {
        start(data, row, "master", 2);
        enter(seat, "b.v");
        enter(1 - seat, "34 ");
        ck_assert_int_eq(spar_count(spar, EVENT_GRAB), 1);
        enter(seat, breaks ? "3.4  " : "1.2  ");
        ck_assert_int_eq(spar_count(spar, EVENT_THROW_BREAK), breaks);
        ck_assert_int_eq(spar_count(spar, EVENT_HIT), !breaks);
    }
}

/* Whether one row has the keys as a word, and the name as the next. */
static bool shows_move(const Canvas *canvas, int index)
{
    char wanted[ID_SIZE * 2];
    Text squeezed = { 0 };
    text_add(&squeezed, " ");
    for (const char *at = canvas_screen(canvas); *at; at++)
        if (*at != ' ' || at[1] != ' ')
            text_add_bytes(&squeezed, *at == '\n' ? " " : at, 1);
    snprintf(wanted, sizeof wanted, " %s %s ", MOVES[index].keys, MOVES[index].id);
    const bool found = strstr(text_string(&squeezed), wanted) != NULL;
    text_free(&squeezed);
    return found;
}

static void note_moves(const Canvas *canvas, bool seen[COUNT_OF(MOVES)])
{
    for (int i = 0; i < COUNT_OF(MOVES); i++)
        seen[i] |= shows_move(canvas, i);
}

static void assert_all_seen(const bool seen[COUNT_OF(MOVES)])
{
    for (int i = 0; i < COUNT_OF(MOVES); i++)
        ck_assert_msg(seen[i], "%s %s never showed", MOVES[i].keys, MOVES[i].id);
}

TEST(the_move_list_has_every_move_in_the_players_keys_on_one_of_its_pages)
{
    enum {
        ROWS = 22
    };
    const GameData *data = dojo();
    const Bindings bindings = bindings_default();
    const MoveList list = { &data->rules, frozen_fighter(data, "master"), 1, bindings.keys[0],
                            KEY_MODE_TAP };
    Canvas *canvas = canvas_new(MOVE_LIST_WIDTH, ROWS, true, true);
    bool seen[COUNT_OF(MOVES)] = { false };
    ck_assert_int_eq(move_list_pages(&list, ROWS), 2);
    ck_assert_int_eq(move_list_pages(&list, move_list_rows(&list)), 1);
    for (int page = 0; page < 2; page++) {
        canvas_clear(canvas);
        move_list_draw(canvas, (Area){ 0, 0, MOVE_LIST_WIDTH, ROWS }, &list, page);
        note_moves(canvas, seen);
    }
    assert_all_seen(seen);
    ASSERT_SHOWS(canvas, "Throw break");
    ASSERT_SHOWS(canvas, "the hold key, the attack, then hold again");
    canvas_free(canvas);
}

TEST(the_keys_under_the_ring_keep_the_buttons_and_show_the_other_moves_in_turn)
{
    const Bindings bindings = bindings_default();
    Match *match = fight_new(dojo(), MODE_ROUND, "master", "master");
    View *view = view_of(match, 80, 24);
    bool seen[COUNT_OF(MOVES)] = { false };
    view->scene.seats[0].keys = bindings.keys[0];
    view->scene.seats[1].keys = bindings.keys[1];
    for (int seconds = 0; seconds < 30; seconds += 3) {
        view->snapshot.tick = seconds * TICKS_PER_SECOND;
        view_draw(view);
        note_moves(view->canvas, seen);
        ASSERT_SHOWS(view->canvas, "F jab  G strong  R fierce  T kick");
    }
    assert_all_seen(seen);
    match_free(match);
}

TEST(a_command_is_spelt_for_the_way_that_its_fighter_faces)
{
    Bindings bindings = bindings_default();
    const MoveCommand uppercut = { .steps = { 6, 2, 3 },
                                   .step_count = 3,
                                   .buttons = BUTTON_BIT(BUTTON_A1) };
    const CommandKeys arrows = command_keys_spell(&uppercut, bindings.keys[1], -1);
    ck_assert_str_eq(arrows.text, "←↓←+K");
    bindings.keys[0][BUTTON_DOWN] = KEYS_END;
    const CommandKeys words = command_keys_spell(&uppercut, bindings.keys[0], 1);
    ck_assert_str_eq(words.text, "D End D+F");
    const CommandKeys notation = command_keys_spell(&uppercut, NULL, 1);
    ck_assert_str_eq(notation.text, "623a1");
}

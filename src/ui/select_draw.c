#include "ui/select_draw.h"

#include "base/number.h"
#include "draw/figure.h"
#include "draw/widgets.h"

#include <stdio.h>

enum {
    CELL_WIDTH = 13,
    CELL_ROWS = 2,
    ROSTER_ROWS = 2,
    HEAD_ROWS = 1 + ROSTER_ROWS * CELL_ROWS + 1,
    FIGURE_ROWS = 10, /* at SCALE_SMALL, like the next */
    FIGURE_WIDTH = 18,
    STATS_WIDTH = 15,
    STAT_LABEL_WIDTH = 8,
    TEXT_ROWS = 5,
    LINE_SIZE = 128,
};

static const struct {
    const char *label;
    size_t offset;
    int32_t scale;
} STATS[] = {
    { "Health", offsetof(FighterKind, hp), 1 },
    { "Power", offsetof(FighterKind, power), HUNDRED },
    { "Defence", offsetof(FighterKind, defence), HUNDRED },
    { "Speed", offsetof(FighterKind, move_speed), HUNDRED },
    { "Stamina", offsetof(FighterKind, stamina), HUNDRED },
};

/* What every part of the picture needs. */
typedef struct {
    const Select *select;
    const App *app;
    const GameData *data;
    Canvas *canvas;
    int32_t kinds[MAX_KINDS];
    int count;
    ArtScale scale;
} Board;

static int32_t select_kind(const Board *board, int seat)
{
    return lineup_kind(&board->select->lineup, &board->data->rules, seat);
}

static Colour select_colour(const Board *board, int seat)
{
    return widget_team_colour(lineup_team(&board->select->lineup, seat));
}

static void select_draw_cell(const Board *board, Area cell, int32_t kind)
{
    const Lineup *lineup = &board->select->lineup;
    const char *name = board->data->rules.names.fighters[kind].name;
    Style style = LOOK_TEXT;
    int cursors = 0;
    for (int seat = 0; seat < lineup->seat_count; seat++)
        if (select_kind(board, seat) == kind)
            style = BADGE(cursors++ ? COLOUR_DEFAULT : select_colour(board, seat));
    const int width = int_min(canvas_text_width(board->canvas, name), cell.width);
    canvas_fill(board->canvas, cell, style, ' ');
    canvas_text_fit(board->canvas, cell.x + (cell.width - width) / 2, cell.y, width, style, name);
    int x = cell.x + (cell.width - 3 * cursors + 1) / 2;
    for (int seat = 0; seat < lineup->seat_count; seat++)
        if (select_kind(board, seat) == kind)
            x += canvas_printf(board->canvas, x, cell.y + 1, BOLD(select_colour(board, seat)),
                               "P%d ", seat + 1);
}

static void select_draw_roster(const Board *board, int top)
{
    const int rows = (board->count + SELECT_COLUMNS - 1) / SELECT_COLUMNS;
    const int left = (board->canvas->width - SELECT_COLUMNS * CELL_WIDTH) / 2;
    int first = 0;
    for (int i = 0; i < board->count; i++)
        if (board->kinds[i] == select_kind(board, board->select->last_seat))
            first = int_max(i / SELECT_COLUMNS - ROSTER_ROWS + 1, 0);
    for (int i = first * SELECT_COLUMNS;
         i < int_min(board->count, (first + ROSTER_ROWS) * SELECT_COLUMNS); i++)
        select_draw_cell(board,
                         (Area){ left + i % SELECT_COLUMNS * CELL_WIDTH,
                                 top + (i / SELECT_COLUMNS - first) * CELL_ROWS, CELL_WIDTH - 1,
                                 1 },
                         board->kinds[i]);
    const int right = left + SELECT_COLUMNS * CELL_WIDTH - 1;
    if (first > 0)
        canvas_put(board->canvas, right, top, LOOK_KEY, U'▲');
    if (first + ROSTER_ROWS < rows)
        canvas_put(board->canvas, right, top + CELL_ROWS, LOOK_KEY, U'▼');
}

static int32_t select_stat(const Board *board, int32_t kind, int stat)
{
    return *(const int32_t *)((const char *)&board->data->rules.fighters[kind] +
                              STATS[stat].offset);
}

static void select_draw_stats(const Board *board, Area area, int seat, bool roomy)
{
    const int indent = roomy ? 0 : STAT_LABEL_WIDTH;
    for (int stat = 0; stat < COUNT_OF(STATS); stat++) {
        int32_t best = 1;
        for (int i = 0; i < board->count; i++)
            best = int_max(best, select_stat(board, board->kinds[i], stat));
        const int32_t value = select_stat(board, select_kind(board, seat), stat);
        const int y = area.y + stat * (roomy ? 2 : 1);
        char digits[NUMBER_SIZE];
        canvas_text(board->canvas, area.x, y, LOOK_QUIET, STATS[stat].label);
        widget_gauge(board->canvas, area.x + indent, y + roomy, area.width - indent,
                     PLAIN(select_colour(board, seat)), value, best);
        if (roomy)
            canvas_text(board->canvas, area.x + STAT_LABEL_WIDTH, y, LOOK_TEXT,
                        number_format(value, STATS[stat].scale, digits));
    }
}

static void select_draw_figure(const Board *board, Area area, int seat)
{
    const int32_t kind = select_kind(board, seat);
    ArtVariant variant = { 0 };
    for (int earlier = 0; earlier < seat; earlier++)
        variant.twin += select_kind(board, earlier) == kind;
    const StateClip clip = board->select->ready[seat] ? CLIP_DANCE : CLIP_IDLE;
    const ArtShot shot = art_loop(board->data->art->figures[kind], ART_CLIP, CLIP_NAMES[clip],
                                  variant, board->app->ticks);
    const FigureLook look = { .facing = seat % 2 ? -1 : 1,
                              .scale = board->scale,
                              .side = select_colour(board, seat) };
    const Area clip_area = canvas_confine(board->canvas, area);
    figure_draw(board->canvas, area.x + area.width / 2 + (seat % 2 ? -1 : 0),
                area.y + area.height - 1, &shot, &look);
    canvas_clip(board->canvas, clip_area);
}

static void select_draw_moves(const Board *board, Area area, int32_t kind)
{
    const Rules *rules = &board->data->rules;
    const FighterKind *fighter = &rules->fighters[kind];
    Text text = { 0 };
    for (int i = 0; i < fighter->move_count; i++)
        if (rules->moves[fighter->first_move + i].where != WHERE_AIR)
            text_printf(&text, "%s%s", text.length ? ", " : "",
                        rules->names.moves[fighter->first_move + i].name);
    widget_wrapped(board->canvas, area, LOOK_QUIET, text_string(&text));
    text_free(&text);
}

static void select_draw_prompt(const Board *board, Area card, int seat)
{
    const Select *select = board->select;
    const int player = select->players[seat];
    const int centre = card.x + card.width / 2;
    const int y = card.y + card.height - 1;
    char line[LINE_SIZE] = "";
    if (select->ready[seat]) {
        canvas_text_centred(board->canvas, centre, y, BADGE(select_colour(board, seat)), " READY ");
    } else if (player != NONE) {
        const Key *keys = board->app->keyboard.bindings.keys[player];
        snprintf(line, sizeof line, " [%s%s] pick [%s] ok ", key_label(keys[BUTTON_LEFT]).text,
                 key_label(keys[BUTTON_RIGHT]).text, key_label(keys[BUTTON_A1]).text);
    } else if (select->remote[seat]) {
        snprintf(line, sizeof line, " choosing ");
    } else if (select_seat_of(select, NONE) == seat) {
        snprintf(line, sizeof line, " [←→] pick [Enter] ok ");
    }
    widget_hints_centred(board->canvas, centre, y, line);
}

static void select_draw_card(const Board *board, Area card, int seat)
{
    const Rules *rules = &board->data->rules;
    const LineupSeat *entrant = &board->select->lineup.seats[seat];
    const int32_t kind = select_kind(board, seat);
    canvas_box(board->canvas, card, PLAIN(select_colour(board, seat)));
    char title[LINE_SIZE];
    const char team[] = { ':', (char)('A' + entrant->team - 1), '\0' };
    snprintf(title, sizeof title, " P%d%s %s%s ", seat + 1, entrant->team ? team : "",
             rules->names.fighters[kind].name, entrant->cpu ? " CPU" : "");
    canvas_text_fit(board->canvas, card.x + 1, card.y, card.width - 2,
                    BADGE(select_colour(board, seat)), title);
    select_draw_prompt(board, card, seat);

    Area figure = { card.x + 1, card.y + 1, card.width - 2, card.height - 2 - TEXT_ROWS };
    Area text = { card.x + 2, figure.y + figure.height, card.width - 4, TEXT_ROWS };
    if (card.width < FIGURE_WIDTH * (int)board->scale / 2 + STATS_WIDTH + 3) {
        select_draw_figure(board, figure, seat);
        select_draw_stats(board, text, seat, false);
        return;
    }
    figure.width -= STATS_WIDTH + 1;
    const int stats_x = seat % 2 ? text.x : figure.x + figure.width;
    figure.x += seat % 2 ? STATS_WIDTH + 1 : 0;
    select_draw_figure(board, figure, seat);
    select_draw_stats(board, (Area){ stats_x, figure.y + (figure.height - 9) / 2, STATS_WIDTH, 0 },
                      seat, true);
    text = (Area){ text.x, text.y + 1, text.width, TEXT_ROWS - 1 };
    const int used = widget_wrapped(board->canvas, text, LOOK_TEXT, rules->names.abouts[kind]);
    select_draw_moves(board, (Area){ text.x, text.y + used, text.width, text.height - used }, kind);
}

static int select_card_rows(ArtScale scale)
{
    return FIGURE_ROWS * (int)scale / 2 + TEXT_ROWS + 2;
}

void select_draw(const Select *select, const App *app, const GameData *data, Canvas *canvas)
{
    Board board = { select, app, data, canvas, .scale = SCALE_LARGE };
    board.count = select_roster(&data->rules, board.kinds);
    const int seats = select->lineup.seat_count;
    while (board.scale > SCALE_SMALL &&
           (HEAD_ROWS + select_card_rows(board.scale) + 1 > canvas->height ||
            (FIGURE_WIDTH * (int)board.scale / 2 + 2) * seats > canvas->width))
        board.scale--;
    const int rows = select_card_rows(board.scale);
    const int width =
        int_min(canvas->width / seats, (FIGURE_WIDTH + 4) * (int)board.scale / 2 + STATS_WIDTH + 4);
    const Area area = widget_centred(widget_whole(canvas), width * seats, HEAD_ROWS + rows + 1);

    canvas_text_centred(canvas, canvas->width / 2, area.y, BOLD(COLOUR_YELLOW),
                        "CHOOSE YOUR FIGHTER");
    select_draw_roster(&board, area.y + 2);
    for (int seat = 0; seat < seats; seat++)
        select_draw_card(&board, (Area){ area.x + seat * width, area.y + HEAD_ROWS, width, rows },
                         seat);
    widget_hints_centred(canvas, canvas->width / 2, area.y + area.height - 1,
                         "[Enter] ready   [Esc] back   [?] keys");
}

#include "ui/select_draw.h"

#include "base/number.h"
#include "draw/figure.h"
#include "draw/lettering.h"
#include "draw/widgets.h"

#include <stdio.h>
#include <string.h>

enum {
    ROSTER_ROWS = 2,
    FIGURE_ROWS = 10, /* at SCALE_SMALL, like the next three */
    FIGURE_WIDTH = 18,
    HEAD_ROWS = 3,
    HEAD_WIDTH = 10,
    LEAST_FACTS_WIDTH = 18,
    MOST_FACTS_WIDTH = 44,
    STAT_LABEL_WIDTH = 8,
    STAT_VALUE_WIDTH = 5,
    PLAN_ROWS = 3,
    WHEEL_TICKS = 10,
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
    ArtScale head_scale, scale;
} Board;

static int32_t select_kind(const Board *board, int seat)
{
    return lineup_kind(&board->select->lineup, &board->data->rules, seat);
}

static Colour select_colour(const Board *board, int seat)
{
    return widget_team_colour(lineup_team(&board->select->lineup, seat));
}

/* The dark ground of a seat's colour. */
static Colour select_ground(const Board *board, int seat)
{
    static const uint8_t GROUNDS[MAX_SEATS] = { 52, 17, 22, 53 };
    return NUMBERED(GROUNDS[lineup_team(&board->select->lineup, seat) % MAX_SEATS]);
}

static void select_text_centred(Canvas *canvas, Area row, Style style, const char *text)
{
    const int width = int_min(canvas_text_width(canvas, text), row.width);
    canvas_text_fit(canvas, row.x + (row.width - width) / 2, row.y, width, style, text);
}

/* Its head, or else the top of its standing pose. */
static void select_draw_portrait(const Board *board, Area area, int32_t kind)
{
    const ArtSheet *figure = board->data->art->figures[kind];
    const FigureLook look = { .scale = board->head_scale, .side = COLOUR_GREY };
    ArtShot shot = art_loop(figure, ART_PART, "head", (ArtVariant){ 0 }, 0);
    if (!shot.pose || shot.pose->height < 2)
        shot = art_loop(figure, ART_CLIP, CLIP_NAMES[CLIP_IDLE], (ArtVariant){ 0 }, 0);
    const Area bounds = figure_bounds(&shot, &look);
    const Area clip = canvas_confine(board->canvas, area);
    figure_draw(board->canvas, area.x + (area.width - bounds.width) / 2 - bounds.x,
                area.y + int_max(area.height - bounds.height, 0) - bounds.y, &shot, &look);
    canvas_clip(board->canvas, clip);
}

static void select_draw_cell(const Board *board, Area cell, int place)
{
    const Rules *rules = &board->data->rules;
    Canvas *canvas = board->canvas;
    const Area portrait = { cell.x, cell.y, cell.width, cell.height - 1 };
    const Area plate = { cell.x, cell.y + portrait.height, cell.width, 1 };
    int cursors[MAX_SEATS];
    int count = 0;
    for (int seat = 0; seat < board->select->lineup.seat_count; seat++)
        if (select_place(board->select, rules, seat) == place)
            cursors[count++] = seat;

    canvas_erase(canvas, portrait, count ? select_ground(board, cursors[0]) : GROUND_RAISED);
    canvas_erase(canvas, plate, GROUND_DARK);
    if (place < board->count)
        select_draw_portrait(board, portrait, board->kinds[place]);
    else
        canvas_text_centred(canvas, cell.x + cell.width / 2, cell.y + portrait.height / 2, LOOK_KEY,
                            "? ? ?");
    const Style style = count ? BADGE(select_colour(board, cursors[count - 1])) : LOOK_TEXT;
    canvas_fill(canvas, plate, style, ' ');
    select_text_centred(canvas, plate, style,
                        place < board->count ? rules->names.fighters[board->kinds[place]].name
                                             : "Random");
    for (int i = 0; i < count; i++)
        canvas_printf(canvas, cell.x + cursors[i] % 2 * (cell.width - 2), cell.y + cursors[i] / 2,
                      BADGE(select_colour(board, cursors[i])), "P%d", cursors[i] + 1);
}

static int select_cell_rows(ArtScale scale)
{
    return (HEAD_ROWS * (int)scale + 1) / 2 + 1;
}

static void select_draw_roster(const Board *board, Area area)
{
    const int pitch = area.width / SELECT_COLUMNS;
    const int rows = select_cell_rows(board->head_scale);
    const int cursor = select_place(board->select, &board->data->rules, board->select->last_seat);
    const int first = int_max(cursor / SELECT_COLUMNS - ROSTER_ROWS + 1, 0) * SELECT_COLUMNS;
    const int shown = int_min(board->count + 1 - first, ROSTER_ROWS * SELECT_COLUMNS);
    const int left = area.x + (area.width - SELECT_COLUMNS * pitch + 1) / 2;
    for (int i = 0; i < shown; i++)
        select_draw_cell(board,
                         (Area){ left + i % SELECT_COLUMNS * pitch,
                                 area.y + i / SELECT_COLUMNS * rows, pitch - 1, rows },
                         first + i);
    if (first > 0)
        canvas_put(board->canvas, area.x + area.width - 1, area.y, LOOK_KEY, U'▲');
    if (first + shown <= board->count)
        canvas_put(board->canvas, area.x + area.width - 1, area.y + ROSTER_ROWS * rows - 1,
                   LOOK_KEY, U'▼');
}

static int32_t select_stat(const Board *board, int32_t kind, int stat)
{
    return *(const int32_t *)((const char *)&board->data->rules.fighters[kind] +
                              STATS[stat].offset);
}

static void select_draw_stats(const Board *board, Area area, int seat)
{
    for (int stat = 0; stat < int_min(COUNT_OF(STATS), area.height); stat++) {
        int32_t best = 1;
        for (int i = 0; i < board->count; i++)
            best = int_max(best, select_stat(board, board->kinds[i], stat));
        const int32_t value = select_stat(board, select_kind(board, seat), stat);
        const int y = area.y + stat;
        char digits[NUMBER_SIZE];
        canvas_text(board->canvas, area.x, y, LOOK_QUIET, STATS[stat].label);
        widget_gauge(board->canvas, area.x + STAT_LABEL_WIDTH, y,
                     area.width - STAT_LABEL_WIDTH - STAT_VALUE_WIDTH,
                     PLAIN(select_colour(board, seat)), value, best);
        widget_text_right(board->canvas, area.x + area.width, y, LOOK_TEXT,
                          number_format(value, STATS[stat].scale, digits));
    }
}

/* On the random pick, the whole roster goes by as shadows. */
static void select_draw_figure(const Board *board, Area area, int seat)
{
    const bool undecided = board->select->undecided[seat] && board->count > 0;
    const int32_t kind = undecided ? board->kinds[board->app->ticks / WHEEL_TICKS % board->count]
                                   : select_kind(board, seat);
    ArtVariant variant = { 0 };
    for (int earlier = 0; earlier < seat; earlier++)
        variant.twin += select_kind(board, earlier) == kind;
    const StateClip clip = board->select->ready[seat] ? CLIP_DANCE : CLIP_IDLE;
    const ArtShot shot = art_loop(board->data->art->figures[kind], ART_CLIP, CLIP_NAMES[clip],
                                  variant, board->app->ticks);
    const FigureLook look = { .facing = seat % 2 ? -1 : 1,
                              .scale = board->scale,
                              .side = select_colour(board, seat),
                              .tint = undecided ? COLOUR_DARK : COLOUR_DEFAULT };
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
    if (widget_wrapped_rows(board->canvas, area.width, text_string(&text)) <= area.height)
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

/* The name, the seat and how hard the fighter is to play. */
static void select_draw_heading(const Board *board, Area row, int seat)
{
    static const char *const DIFFICULTIES[MAX_DIFFICULTY + 1] = { "", "★☆☆ easy", "★★☆ medium",
                                                                  "★★★ hard" };
    const Names *names = &board->data->rules.names;
    const LineupSeat *entrant = &board->select->lineup.seats[seat];
    const bool undecided = board->select->undecided[seat];
    const int32_t kind = select_kind(board, seat);
    const Style style = BADGE(select_colour(board, seat));
    char title[LINE_SIZE];
    const char team[] = { ':', (char)('A' + entrant->team - 1), '\0' };
    snprintf(title, sizeof title, "P%d%s %s%s", seat + 1, entrant->team ? team : "",
             undecided ? "Random" : names->fighters[kind].name, entrant->cpu ? " CPU" : "");
    canvas_fill(board->canvas, row, style, ' ');
    const int used = canvas_text_fit(board->canvas, row.x + 1, row.y, row.width - 2, style, title);
    const char *difficulty = DIFFICULTIES[undecided ? 0 : names->difficulties[kind]];
    const int room = row.width - used - 3;
    if (canvas_text_width(board->canvas, difficulty) <= room)
        widget_text_right(board->canvas, row.x + row.width - 1, row.y, style, difficulty);
    else if (room >= MAX_DIFFICULTY)
        canvas_printf(board->canvas, row.x + row.width - 1 - MAX_DIFFICULTY, row.y, style, "%.*s",
                      (int)strcspn(difficulty, " "), difficulty);
}

/* Its name in large letters, its figures, what it is and its moves, as far as there is room. */
static void select_draw_facts(const Board *board, Area area, int seat)
{
    const Names *names = &board->data->rules.names;
    const int32_t kind = select_kind(board, seat);
    const int bottom = area.y + area.height;
    const char *name = names->fighters[kind].name;
    const int letters = lettering_width(name);
    if (area.height >= 2 * FIGURE_ROWS - 2 && letters != NONE && letters <= area.width) {
        lettering_draw(board->canvas, area.x + area.width / 2, area.y + 1,
                       &(Lettering){ select_colour(board, seat), 1 }, name);
        area.y += LETTERING_ROWS + 1;
    }
    area = widget_centred(area, MOST_FACTS_WIDTH, area.height);
    area.y += area.height > FIGURE_ROWS;
    select_draw_stats(board, area, seat);
    area.y += COUNT_OF(STATS) + 1;
    area.height = bottom - area.y;
    if (names->plans[kind][0] && names->abouts[kind][0] &&
        widget_wrapped_rows(board->canvas, area.width, names->abouts[kind]) <= area.height)
        area.y += widget_wrapped(board->canvas, area, LOOK_TEXT, names->abouts[kind]) + 1;
    area.height = bottom - area.y;
    select_draw_moves(board, area, kind);
}

static void select_draw_card(const Board *board, Area card, int seat)
{
    const Names *names = &board->data->rules.names;
    const int32_t kind = select_kind(board, seat);
    const bool undecided = board->select->undecided[seat];
    const Area foot = { card.x, card.y + card.height - PLAN_ROWS - 1, card.width, PLAN_ROWS + 1 };
    Area figure = { card.x, card.y + 1, card.width, foot.y - card.y - 1 };
    canvas_erase(board->canvas, card, GROUND_DARK);
    canvas_erase(board->canvas, foot, select_ground(board, seat));
    select_draw_heading(board, (Area){ card.x, card.y, card.width, 1 }, seat);
    select_draw_prompt(board, card, seat);

    const int figure_width = FIGURE_WIDTH * (int)board->scale / 2;
    const int facts_width = card.width - figure_width - 1;
    const bool has_facts = facts_width >= LEAST_FACTS_WIDTH;
    if (has_facts) {
        figure =
            (Area){ card.x + seat % 2 * (facts_width + 1), figure.y, figure_width, figure.height };
        if (!undecided)
            select_draw_facts(board,
                              (Area){ card.x + (seat % 2 ? 1 : figure_width), figure.y, facts_width,
                                      figure.height },
                              seat);
    }
    select_draw_figure(board, figure, seat);

    const Area text = { foot.x + 1, foot.y, foot.width - 2, PLAN_ROWS };
    const char *plan = names->plans[kind][0] ? names->plans[kind] : names->abouts[kind];
    if (undecided)
        plan = "Whoever the wheel stops on.";
    if (!has_facts && !undecided && !names->plans[kind][0])
        select_draw_stats(board, text, seat);
    else if (widget_wrapped(board->canvas, text, LOOK_STRONG, plan) > PLAN_ROWS)
        canvas_put(board->canvas, text.x + text.width, text.y + PLAN_ROWS - 1, LOOK_STRONG, U'…');
}

static int select_rows_needed(const Board *board)
{
    return 1 + ROSTER_ROWS * select_cell_rows(board->head_scale) + 1 +
           FIGURE_ROWS * (int)board->scale / 2 + PLAN_ROWS + 1;
}

/* The figures and the portraits grow by turns, while there is room. */
static void select_choose_scales(Board *board)
{
    const Canvas *canvas = board->canvas;
    const int seats = board->select->lineup.seat_count;
    const int facts = seats > 2 ? 0 : LEAST_FACTS_WIDTH + 2;
    for (ArtScale scale = SCALE_MEDIUM; scale <= SCALE_LARGE; scale++) {
        Board tried = *board;
        tried.scale = scale;
        if (select_rows_needed(&tried) <= canvas->height &&
            FIGURE_WIDTH * (int)scale / 2 + facts < canvas->width / seats)
            *board = tried;
        tried = *board;
        tried.head_scale = scale;
        if (select_rows_needed(&tried) <= canvas->height &&
            HEAD_WIDTH * (int)scale / 2 < canvas->width / SELECT_COLUMNS)
            *board = tried;
    }
}

void select_draw(const Select *select, const App *app, const GameData *data, Canvas *canvas)
{
    static const char TITLE[] = "CHOOSE YOUR FIGHTER";
    Board board = { select, app, data, canvas, .head_scale = SCALE_SMALL, .scale = SCALE_SMALL };
    board.count = select_roster(&data->rules, board.kinds);
    select_choose_scales(&board);
    canvas_erase(canvas, widget_whole(canvas), GROUND_BLACK);
    widget_hints(canvas, 1, 0, "[Esc] back");
    widget_hints(canvas, canvas->width - 1 - widget_hints_width(canvas, "[?] keys"), 0, "[?] keys");

    const int spare = canvas->height - select_rows_needed(&board);
    const int gap = spare >= 2;
    int y = 1 + gap;
    if (spare > LETTERING_ROWS + 2 && lettering_width(TITLE) + 4 < canvas->width) {
        lettering_draw(canvas, canvas->width / 2, 1, &LETTERING_FIERY(1), TITLE);
        y += LETTERING_ROWS;
    } else {
        canvas_text_centred(canvas, canvas->width / 2, 0, BOLD(COLOUR_YELLOW), TITLE);
    }
    select_draw_roster(&board, (Area){ 0, y, canvas->width, 0 });
    y += ROSTER_ROWS * select_cell_rows(board.head_scale) + gap;

    const int seats = select->lineup.seat_count;
    const int pitch = (canvas->width + 1) / seats;
    const int left = (canvas->width + 1 - pitch * seats) / 2;
    for (int seat = 0; seat < seats; seat++)
        select_draw_card(&board, (Area){ left + seat * pitch, y, pitch - 1, canvas->height - y },
                         seat);
}

#include "ui/poses_screen.h"

#include "draw/widgets.h"
#include "load/find.h"
#include "ui/clip_list.h"
#include "ui/key_sheet.h"
#include "ui/screen.h"

#include <string.h>

enum {
    LIST_WIDTH = 18,
    ROWS_BELOW_FLOOR = 7,
    REST_TICKS = 24, /* on a one-shot's last frame, before it plays again */
};

typedef struct {
    char id[ID_SIZE];
    char take_name[ID_SIZE]; /* these two find the place again after a reload */
    int fighter;
    ClipList list;
    int take;
    Ticks frame;
    bool playing;
    int look;
    int twin;
    int facing;
    ArtScale scale;
} Poses;

static const KeyHelp POSES_HELP[] = {
    { "Up Down", "choose a clip" },
    { "Left Right", "step by a pose" },
    { ", .", "step by a frame" },
    { "Space", "play at true timing, or pause" },
    { "m", "mirror" },
    { "z", "next size" },
    { "t", "next copy in a mirror match" },
    { "f", "next form or phase" },
    { "Tab", "next fighter" },
    { "Esc q", "quit" },
    { 0 },
};

static const TimedClip *poses_take(const Poses *poses)
{
    return &poses->list.clips[poses->take];
}

static Ticks poses_frame(const Poses *poses)
{
    return int_min(poses->frame, poses_take(poses)->length - 1);
}

static const ArtPose *poses_pose_at(const Poses *poses, Ticks frame)
{
    return clip_list_shot(&poses->list, poses_take(poses), frame).pose;
}

static int poses_wrapped(int index, int count)
{
    return (index + count) % count;
}

static void poses_choose_take(Poses *poses, int take)
{
    poses->take = poses_wrapped(take, poses->list.count);
    text_clean(poses->take_name, sizeof poses->take_name, poses_take(poses)->name);
}

static void poses_show_fighter(App *app, Poses *poses, int fighter)
{
    poses->fighter = poses_wrapped(fighter, app->data->rules.fighter_count);
    memcpy(poses->id, app->data->rules.names.fighters[poses->fighter].id, sizeof poses->id);
    poses->look %= clip_list_look_count(app->data, poses->fighter);
    clip_list_free(&poses->list);
    poses->list = clip_list_new(app->data, poses->fighter, poses->look);
    poses->list.variant.twin = poses->twin;

    int take = poses->list.count - 1;
    while (take > 0 && strcmp(poses->list.clips[take].name, poses->take_name) != 0)
        take--;
    poses_choose_take(poses, take);
}

static void poses_reloaded(App *app, void *self)
{
    Poses *poses = self;
    poses_show_fighter(app, poses, int_max(rules_find_fighter(&app->data->rules, poses->id), 0));
}

static void poses_step_frame(Poses *poses, int step)
{
    poses->playing = false;
    poses->frame = poses_wrapped(poses_frame(poses) + step, poses_take(poses)->length);
}

/* Stops on the first frame of the next or the previous pose. */
static void poses_step_pose(Poses *poses, int step)
{
    const ArtPose *from = poses_pose_at(poses, poses_frame(poses));
    for (Ticks left = poses_take(poses)->length; left > 0; left--) {
        poses_step_frame(poses, step);
        if (poses_pose_at(poses, poses->frame) != from)
            break;
    }
    const ArtPose *to = poses_pose_at(poses, poses->frame);
    while (poses->frame > 0 && poses_pose_at(poses, poses->frame - 1) == to)
        poses->frame--;
}

static bool poses_view_key(App *app, Poses *poses, Key key)
{
    if (key == 'm')
        poses->facing = -poses->facing;
    else if (key == 'z')
        poses->scale = poses->scale == SCALE_LARGE ? SCALE_SMALL : (ArtScale)(poses->scale + 1);
    else if (key == 't')
        poses->twin = (poses->twin + 1) % MAX_SEATS;
    else if (key == 'f')
        poses->look++;
    else if (key != KEYS_TAB)
        return false;
    poses_show_fighter(app, poses, poses->fighter + (key == KEYS_TAB));
    return true;
}

static bool poses_event(App *app, void *self, const TermEvent *event)
{
    Poses *poses = self;
    const Key key = key_from_text(key_typed(event));
    switch (key) {
    case KEYS_UP:
    case KEYS_DOWN:
        poses_choose_take(poses, poses->take + (key == KEYS_DOWN ? 1 : -1));
        poses->frame = 0;
        return true;
    case KEYS_LEFT:
    case KEYS_RIGHT:
        poses_step_pose(poses, key == KEYS_RIGHT ? 1 : -1);
        return true;
    case ',':
    case '.':
        poses_step_frame(poses, key == '.' ? 1 : -1);
        return true;
    case KEYS_SPACE:
        poses->playing = !poses->playing;
        return true;
    case KEYS_ESCAPE:
    case 'q':
        app_leave(app);
        return true;
    default:
        return poses_view_key(app, poses, key);
    }
}

static void poses_tick(App *app, void *self)
{
    (void)app;
    Poses *poses = self;
    const TimedClip *take = poses_take(poses);
    if (poses->playing && ++poses->frame >= take->length + (take->loops ? 0 : REST_TICKS))
        poses->frame = 0;
}

static void poses_draw_list(const Poses *poses, Canvas *canvas, const char *title)
{
    const Area room = widget_panel(canvas, (Area){ 0, 0, LIST_WIDTH, canvas->height - 1 }, title);
    const int first = widget_scroll(poses->take, poses->list.count, room.height);
    for (int i = first; i < poses->list.count && i < first + room.height; i++)
        canvas_text_fit(canvas, room.x, room.y + i - first, room.width,
                        i == poses->take ? BADGE(COLOUR_YELLOW) : LOOK_TEXT,
                        poses->list.clips[i].name);
}

static void poses_draw_figure(const Poses *poses, Canvas *canvas, Area area)
{
    const TimedClip *take = poses_take(poses);
    const ArtShot shot = clip_list_shot(&poses->list, take, poses_frame(poses));
    const FigureLook look = { .facing = poses->facing,
                              .scale = poses->scale,
                              .side = widget_team_colour(poses->twin),
                              .reach = take->reach };
    const int centre = area.x + area.width / 2;
    const int floor = area.y + area.height - 1;
    const Area outer = canvas_confine(canvas, area);
    canvas_fill(canvas, (Area){ area.x, floor, area.width, 1 }, LOOK_FAINT, '-');
    canvas_put(canvas, centre, floor, LOOK_QUIET, '^');
    if (take->reach > 0) {
        const int columns =
            int_scale(take->reach, ART_CLOSE_COLUMNS_PER_UNIT * (int)poses->scale, 2 * FIXED_ONE);
        canvas_text(canvas, centre + poses->facing * (columns + 1), floor, LOOK_QUIET, "| reach");
    }
    const int y = take->clip->kind == ART_SPRITE ? area.y + area.height / 2 : floor - 1;
    figure_draw(canvas, centre, y, &shot, &look);
    canvas_clip(canvas, outer);
}

/* One cell for each frame that fits, changing its look where the pose changes. */
static void poses_draw_strip(const Poses *poses, Canvas *canvas, Area area)
{
    const TimedClip *take = poses_take(poses);
    const int width = int_min(take->length, area.width);
    const int left = area.x + (area.width - width) / 2;
    for (int cell = 0; cell < width; cell++) {
        const ArtPose *pose = poses_pose_at(poses, int_scale(cell, take->length, width));
        const int index = (int)(pose - take->clip->poses);
        if (take->clip->poses[index].strikes)
            canvas_put(canvas, left + cell, area.y, BOLD(COLOUR_RED), '#');
        else
            canvas_put(canvas, left + cell, area.y, LOOK_QUIET, index % 2 ? '-' : '=');
    }
    canvas_put(canvas, left + int_scale(poses_frame(poses), width, take->length), area.y + 1,
               LOOK_KEY, '^');
}

static void poses_draw_captions(App *app, const Poses *poses, Canvas *canvas, Area area)
{
    const TimedClip *take = poses_take(poses);
    const ArtShot shot = clip_list_shot(&poses->list, take, poses_frame(poses));
    char name[POSE_NAME_SIZE];
    art_shot_name(&shot, name);
    Text text = { 0 };
    text_printf(&text, "%s  frame %d/%d  %s", name, poses_frame(poses), take->length,
                poses->playing ? "playing" : "paused");
    if (clip_list_look_count(app->data, poses->fighter) > 1)
        text_printf(&text, "  form %d phase %d", shot.variant.form + 1, shot.variant.phase + 1);
    canvas_text_fit(canvas, area.x, area.y, area.width, LOOK_STRONG, text_string(&text));

    text_clear(&text);
    clip_list_describe(take, &text);
    canvas_text_fit(canvas, area.x, area.y + 1, area.width, LOOK_TEXT, text_string(&text));

    /* The end of a long path is the part that matters. */
    text_clear(&text);
    text_printf(&text, "%s:%d", take->clip->sheet->path, take->clip->line);
    const Area outer = canvas_confine(canvas, area);
    const int excess = int_max(canvas_text_width(canvas, text_string(&text)) - area.width, 0);
    canvas_text(canvas, area.x - excess, area.y + 2, LOOK_QUIET, text_string(&text));
    canvas_clip(canvas, outer);
    text_free(&text);
}

static void poses_draw(App *app, void *self, Canvas *canvas)
{
    const Poses *poses = self;
    const int left = LIST_WIDTH + 1;
    const int width = canvas->width - left - 1;
    const int below = canvas->height - ROWS_BELOW_FLOOR + 1;
    poses_draw_list(poses, canvas, app->data->rules.names.fighters[poses->fighter].name);
    poses_draw_figure(poses, canvas, (Area){ left, 0, width, below });
    poses_draw_strip(poses, canvas, (Area){ left, below, width, 2 });
    poses_draw_captions(app, poses, canvas, (Area){ left, below + 2, width, 3 });
    widget_hints_centred(canvas, canvas->width / 2, canvas->height - 1,
                         "[Arrows] clip and pose  [Space] play  [m] mirror  [z] size  [?] keys  "
                         "[q] quit");
}

void poses_screen_run(App *app, int fighter)
{
    Poses poses = { .playing = true, .facing = 1, .scale = SCALE_SMALL };
    poses_show_fighter(app, &poses, fighter);
    const Screen screen = { .self = &poses,
                            .event = poses_event,
                            .tick = poses_tick,
                            .draw = poses_draw,
                            .reloaded = poses_reloaded,
                            .help = POSES_HELP };
    screen_run(app, &screen);
    clip_list_free(&poses.list);
}

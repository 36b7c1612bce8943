#include "draw/fight.h"

#include "draw/action.h"
#include "draw/banner.h"
#include "draw/hud.h"
#include "draw/legend.h"
#include "draw/level_hud.h"
#include "draw/overlay.h"
#include "draw/stage.h"
#include "draw/widgets.h"

enum {
    ROOMY_HEIGHT = 32 /* from here up the HUD has a row more */
};

static int fight_margin(Area area)
{
    return area.height >= ROOMY_HEIGHT;
}

/* A third or fourth player at this keyboard needs a second row for keys. */
static int fight_key_rows(const Scene *scene)
{
    return scene->seats[2].keys || scene->seats[3].keys ? 2 : 1;
}

void fight_frame(Scene *scene, Area area)
{
    const int above = fight_margin(area) + hud_rows(scene->snapshot);
    const int below = legend_rows(scene, area.width) + fight_key_rows(scene);
    const Area view = { area.x, area.y + above, area.width, area.height - above - below };
    scene->camera = camera_frame(view, scene->snapshot);
}

static void fight_draw_foot(Canvas *canvas, Area foot, const Scene *scene, const FightLook *look)
{
    const int move_rows = legend_rows(scene, foot.width);
    const int last_row = foot.y + foot.height - 1;
    legend_draw_moves(canvas, foot, scene);
    const Area keys = { foot.x, foot.y + move_rows, foot.width, foot.height - move_rows };
    const unsigned sides = look->teach ? legend_draw_keys(canvas, keys, scene) : 0;
    if (!look->hints || sides == 3)
        return;
    const int quarters[] = { 2, 3, 1 }; /* the middle of the room that the keys left */
    widget_hints_centred(canvas, foot.x + foot.width * quarters[sides] / 4, last_row, look->hints);
}

void fight_draw(Canvas *canvas, Area area, const Scene *scene, const FightLook *look)
{
    Scene shown = *scene;
    const Area view = shown.camera.area;
    const int bottom = view.y + view.height;
    const bool in_level = shown.snapshot->in_level;
    if (look->overlay) {
        shown.scenery = NULL;
        shown.tint = false;
        shown.exact = true;
    } else if (look->shake) {
        camera_shake(&shown.camera, shown.snapshot);
    }

    const Backdrop *painted = scene_painted(canvas, &shown);
    if (painted) {
        canvas_erase(canvas, area, painted->foot);
        canvas_erase(canvas, (Area){ area.x, area.y, area.width, view.y - area.y }, painted->top);
    }
    stage_draw(canvas, &shown, shown.snapshot->seat_count <= 2);
    if (!look->overlay)
        (in_level ? level_banner_draw : banner_draw)(canvas, &shown);
    const Area top = { area.x, area.y + fight_margin(area), area.width, area.height };
    const int hud_top = in_level ? top.y : area.y;
    hud_draw(canvas, (Area){ area.x, hud_top, area.width, view.y - hud_top }, &shown);
    if (in_level)
        level_hud_draw(canvas, top, &shown);

    /* In the ring a high jump passes in front of the HUD, so that the jumper stays in sight. */
    const Area clip = canvas_confine(
        canvas, in_level ? view : (Area){ area.x, area.y, area.width, bottom - area.y });
    action_draw(canvas, &shown);
    level_hud_draw_bosses(canvas, &shown);
    if (look->overlay) {
        overlay_draw_shapes(canvas, &shown);
        overlay_draw_states(canvas, (Area){ view.x, view.y + 1, view.width, view.height }, &shown);
    } else if (!in_level) {
        banner_draw_line(canvas, &shown);
    }
    canvas_clip(canvas, clip);
    fight_draw_foot(canvas, (Area){ area.x, bottom, area.width, area.y + area.height - bottom },
                    &shown, look);
}

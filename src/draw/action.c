#include "draw/action.h"

#include "draw/actors.h"
#include "draw/cues.h"
#include "draw/indicators.h"
#include "draw/level_stage.h"
#include "draw/stage.h"

void action_draw(Canvas *canvas, const Scene *scene)
{
    Scene placed = *scene;
    cues_draw_combos(canvas, scene);
    actors_draw(canvas, &placed);
    level_stage_draw_arrivals(canvas, &placed);
    indicators_draw(canvas, &placed);
    cues_draw(canvas, &placed);
}

void action_draw_on_stage(Canvas *canvas, const Scene *scene)
{
    const Area clip = canvas_confine(canvas, scene->camera.area);
    stage_draw(canvas, scene, 0);
    action_draw(canvas, scene);
    canvas_clip(canvas, clip);
}

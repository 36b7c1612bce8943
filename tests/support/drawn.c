#include "support/drawn.h"

#include "support/frozen.h"
#include "support/test.h"

#include <string.h>

Drawn drawn(const ArtShot *shot, FigureLook look)
{
    const Area area = figure_bounds(shot, &look);
    ck_assert_int_lt((area.width + 1) * area.height + 16, DRAWN_SIZE);
    Canvas *canvas = canvas_new(area.width, area.height, false, false);
    figure_draw(canvas, -area.x, -area.y, shot, &look);
    Drawn result = { "" };
    size_t length = 0;
    for (int y = 0; y < area.height; y++) {
        length += strlen(canvas_row(canvas, y, &result.text[length], DRAWN_SIZE - length));
        result.text[length++] = '\n';
    }
    canvas_free(canvas);
    return result;
}

ArtShot drawn_shot(const GameData *data, const char *id, const char *clip, ArtVariant variant)
{
    const ArtShot shot =
        art_loop(data->art->figures[frozen_fighter(data, id)], ART_CLIP, clip, variant, 0);
    ck_assert_msg(shot.pose != NULL, "%s has no clip %s", id, clip);
    return shot;
}

#include "draw/level_ground.h"

#include "draw/figure.h"
#include "draw/widgets.h"

enum {
    SURFACE_PIXELS = 2,
    BARE_GROUND = 238, /* colour numbers */
    FLASH = 231,
    EMBER = 202,
    EMBER_SHADE = 124,
    FOOT_RADIUS = FIXED_ONE / 2,
};

/* What the ledges are made of. */
typedef struct {
    const PaintLayer *tile; /* or NULL for line art */
    const ArtPose *texture; /* of the line art, or NULL */
    Style edge;
    bool flashing;
    int origin; /* the texture is fixed to the world, so it shows how fast the view is moving */
} Material;

/* The next picture that is a prop, or the next of the floor's that is not. */
static const PaintLayer *level_ground_next_picture(const PaintLayer *layer, bool prop)
{
    for (; layer; layer = layer->next)
        if (layer->kind == PAINT_PICTURE && layer->width > 0 &&
            (layer->options & PICTURE_PROP ? prop : !prop && layer->zone == ZONE_FLOOR))
            return layer;
    return NULL;
}

static Material level_ground_material(const Canvas *canvas, const Scene *scene)
{
    const Backdrop *painted = scene_painted(canvas, scene);
    const bool flashing = scene_is_flashing(scene);
    return (Material){
        .tile = painted ? level_ground_next_picture(painted->layers, false) : NULL,
        .texture = scene_sketch(scene, "ground").pose,
        .edge = flashing ? BOLD(COLOUR_CYAN) : PLAIN(scene->snapshot->level.colour),
        .flashing = flashing,
        .origin = camera_column(&scene->camera, 0),
    };
}

/* The tile's first rows are the surface, and the rest repeat downwards. */
static Colour level_ground_pixel(const Material *material, int x, int depth)
{
    const PaintLayer *tile = material->tile;
    if (depth == 0 && material->flashing)
        return NUMBERED(FLASH);
    const int repeated = tile->height - SURFACE_PIXELS;
    if (depth >= tile->height)
        depth =
            repeated > 0 ? SURFACE_PIXELS + (depth - SURFACE_PIXELS) % repeated : tile->height - 1;
    const int number = tile->rows[depth][int_abs(x - material->origin) % tile->width];
    return NUMBERED(number ? number : BARE_GROUND);
}

static void level_ground_put(Canvas *canvas, const Material *material, int x, int y, int depth)
{
    const ArtPose *texture = material->texture;
    if (material->tile) {
        canvas_paint(canvas, x, y, level_ground_pixel(material, x, 2 * depth),
                     level_ground_pixel(material, x, 2 * depth + 1));
    } else if (depth == 0) {
        canvas_put(canvas, x, y, material->edge, widget_floor_glyph(canvas));
    } else if (texture && texture->width > 0) {
        const ArtCell cell = texture->cells[depth % texture->height * texture->width +
                                            int_abs(x - material->origin) % texture->width];
        canvas_put(canvas, x, y, PLAIN(cell.ink < COLOUR_COUNT ? (Colour)cell.ink : COLOUR_GREY),
                   cell.glyph ? (uint32_t)cell.glyph : ' ');
    } else {
        canvas_put(canvas, x, y, LOOK_FAINT, ':');
    }
}

static void level_ground_draw_block(Canvas *canvas, const Camera *camera, const Material *material,
                                    const BlockView *block)
{
    Area cells = camera_cells(camera, block->box);
    if (block->kind == BLOCK_PLATFORM)
        cells.height = 1;
    const Area clip = canvas_confine(canvas, cells);
    const Area shown = canvas->clip;
    for (int y = shown.y; y < shown.y + shown.height; y++)
        for (int x = shown.x; x < shown.x + shown.width; x++)
            level_ground_put(canvas, material, x, y, y - cells.y);
    if (block->kind == BLOCK_PLATFORM && !material->tile)
        canvas_fill(canvas, shown, material->edge, canvas->unicode ? U'╦' : '-');
    canvas_clip(canvas, clip);
}

/* Line art needs an edge round its texture, down to where a neighbour covers it. */
static void level_ground_draw_side(Canvas *canvas, const Scene *scene, Box box, int side,
                                   Style style)
{
    const Snapshot *snapshot = scene->snapshot;
    const Fixed x = side < 0 ? box.left : box.right;
    for (int i = 0; i < snapshot->block_count; i++) {
        const Box other = snapshot->blocks[i].box;
        if (snapshot->blocks[i].kind == BLOCK_SOLID && (side < 0 ? other.right : other.left) == x &&
            other.bottom <= box.bottom)
            box.bottom = int_max(box.bottom, other.top);
    }
    if (box.bottom >= box.top || x == 0 || x == snapshot->level.width)
        return;
    const Area cells = camera_cells(&scene->camera, box);
    const Area edge = { cells.x + (side < 0 ? 0 : cells.width - 1), cells.y, 1, cells.height };
    canvas_fill(canvas, edge, style, canvas->unicode ? U'█' : '|');
}

void level_ground_draw(Canvas *canvas, const Scene *scene, Area within)
{
    const Snapshot *snapshot = scene->snapshot;
    const Area clip = canvas_confine(canvas, scene->camera.area);
    Scene still = *scene;
    still.camera.jolt = 0;
    const Material material = level_ground_material(canvas, &still);
    canvas_confine(canvas, within);
    for (int i = 0; i < snapshot->block_count; i++)
        level_ground_draw_block(canvas, &still.camera, &material, &snapshot->blocks[i]);
    for (int i = 0; i < snapshot->block_count && !material.tile; i++) {
        for (int side = -1; side <= 1 && snapshot->blocks[i].kind == BLOCK_SOLID; side += 2)
            level_ground_draw_side(canvas, &still, snapshot->blocks[i].box, side, material.edge);
    }
    canvas_clip(canvas, clip);
}

/* In whole cells: as they scroll, half blocks leave a trail in fonts that overhang a cell. */
static void level_ground_paint_prop(Canvas *canvas, const PaintLayer *prop, int middle, int row,
                                    ArtScale scale)
{
    const int width = prop->width * (int)scale / SCALE_SMALL;
    const int rows = prop->height * (int)scale / SCALE_SMALL;
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < width; x++) {
            const int number = prop->rows[y * prop->height / rows][x * prop->width / width];
            if (number)
                canvas_paint(canvas, middle - width / 2 + x, row + 1 - rows + y, NUMBERED(number),
                             NUMBERED(number));
        }
    }
}

/* A stage's props take turns. */
void level_ground_draw_props(Canvas *canvas, const Scene *scene)
{
    const LevelView *level = &scene->snapshot->level;
    const Backdrop *painted = scene_painted(canvas, scene);
    const PaintLayer *first = painted ? level_ground_next_picture(painted->layers, true) : NULL;
    const PaintLayer *prop = first;
    const ArtShot sprite = scene_sketch(scene, "prop");
    for (int i = 0; i < level->prop_count; i++) {
        const int x = camera_column(&scene->camera, level->props[i].x);
        const int y = camera_feet_row(&scene->camera, level->props[i].y);
        if (prop) {
            level_ground_paint_prop(canvas, prop, x, y, scene->camera.scale);
            prop = level_ground_next_picture(prop->next, true);
            prop = prop ? prop : first;
        } else if (sprite.pose) {
            figure_draw(canvas, x, y - (sprite.pose->height - 1 - sprite.pose->anchor_row), &sprite,
                        &(FigureLook){ .flags = STYLE_DIM });
        }
    }
}

/* Spikes along the foot of the view, which the ground then covers wherever there is no pit. */
void level_ground_draw_pits(Canvas *canvas, const Scene *scene)
{
    const Camera *camera = &scene->camera;
    const Area view = camera->area;
    const int row = view.y + view.height - 1;
    const int left = camera_column(camera, 0);
    const bool painted = scene_painted(canvas, scene);
    for (int x = view.x; row > camera_feet_row(camera, 0) + 1 && x < view.x + view.width; x++) {
        const int across = int_abs(x - left);
        if (!painted)
            canvas_put(canvas, x, row, PLAIN(COLOUR_RED), across % 2 ? '\\' : '/');
        for (int up = 0; painted && up <= (across % 3 == 0); up++)
            canvas_pixel(canvas, x, 2 * row + 1 - up, NUMBERED(up ? EMBER : EMBER_SHADE));
    }
}

int level_ground_row_under(const Scene *scene, Point at)
{
    const Snapshot *snapshot = scene->snapshot;
    int row = scene->camera.area.y + scene->camera.area.height - 1;
    for (int i = 0; i < snapshot->block_count; i++) {
        const Box box = snapshot->blocks[i].box;
        if (box.top <= at.y && at.x >= box.left - FOOT_RADIUS && at.x <= box.right + FOOT_RADIUS)
            row = int_min(row, camera_feet_row(&scene->camera, box.top) + 1);
    }
    return row;
}

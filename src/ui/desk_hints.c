#include "ui/desk_hints.h"

#include "draw/widgets.h"

enum {
    IN_LAB = 1,
    IN_VIEWER = 2,
    COMPARING = 4,
    RECORDING = 8,
    UNSEATED = 16,
};

/* In order of need, since the last may not fit. */
static const struct {
    unsigned when;
    Key key;
    const char *hint;
} HINTS[] = {
    { RECORDING, 'z', "[Z] stop recording" },
    { 0, KEYS_ESCAPE, "[Esc] menu" },
    { 0, KEYS_SPACE, "[Space] run/pause" },
    { 0, ',', "[,.] step" },
    { IN_VIEWER, KEYS_LEFT, "[←→] seek" },
    { IN_LAB, KEYS_ENTER, "[Enter] what if" },
    { UNSEATED, 'h', "[H] take over" },
    { IN_VIEWER, 'k', "[K] meters" },
    { IN_LAB | COMPARING, '/', "[/] difference" },
    { IN_LAB, 'u', "[U] dummy" },
    { IN_LAB, '2', "[123] reset" },
    { 0, 'n', "[PN] contact" },
    { IN_LAB, 'y', "[Y] save a test" },
    { 0, '-', "[-=] speed" },
    { IN_LAB, '4', "[45] save/load" },
    { IN_LAB, 'z', "[Z] record" },
    { 0, KEYS_TAB, "[Tab] hitboxes" },
    { 0, '?', "[?] keys" },
};

void desk_draw_hints(const Desk *desk, Canvas *canvas, Area area)
{
    const Lab *lab = desk->lab;
    const unsigned now = (desk->watching ? IN_VIEWER : IN_LAB) | (lab->old.match ? COMPARING : 0U) |
                         (lab->recording != NONE ? RECORDING : 0U) |
                         (lab->seat == NONE ? UNSEATED : 0U);
    int x = 0;
    int row = 0;
    for (int i = 0; i < COUNT_OF(HINTS); i++) {
        if ((HINTS[i].when & ~now) || !desk_has_key(desk, HINTS[i].key))
            continue;
        const bool fits = x + widget_hints_width(canvas, HINTS[i].hint) <= area.width;
        if (!fits && row + 1 == area.height)
            continue;
        row += !fits;
        x = fits ? x : 0;
        x += widget_hints(canvas, area.x + x, area.y + row, HINTS[i].hint) + 2;
    }
}

#include "draw/bursts.h"

#include "draw/widgets.h"

#include <string.h>

enum {
    FRAMES = 2,
    FRAME_TICKS = 7,
    MOST_ROWS = 16,
};

/* A pixel is half a cell, # is the cue's colour and o is white hot. The blow goes to the right. */
/* clang-format off */
static const struct {
    char ascii; /* stands for its pixels where there are no blocks */
    const char *rows[MOST_ROWS + 1][FRAMES];
} BURSTS[BURST_COUNT] = {
    [BURST_STAR] = { '*', {
        { "             ", "       #       " },
        { "      #      ", "#      #      #" },
        { " #    #    # ", " ##    #    ## " },
        { "  ## ### ##  ", "  ##       ##  " },
        { "  ###ooo###  ", "               " },
        { "   #ooooo#   ", "               " },
        { "####ooooo####", "###         ###" },
        { "   #ooooo#   ", "               " },
        { "  ###ooo###  ", "               " },
        { "  ## ### ##  ", "  ##       ##  " },
        { " #    #    # ", " ##    #    ## " },
        { "      #      ", "#      #      #" },
        { "             ", "       #       " },
    } },
    [BURST_CROSS] = { 'X', {
        { "##           ##", "##             ##" },
        { "###         ###", "###           ###" },
        { " #o##     ##o# ", " ###         ### " },
        { "  #oo#   #oo#  ", "  ##         ##  " },
        { "   #oo# #oo#   ", "                 " },
        { "    #oo#oo#    ", "                 " },
        { "     #ooo#     ", "                 " },
        { "    #oo#oo#    ", "                 " },
        { "   #oo# #oo#   ", "                 " },
        { "  #oo#   #oo#  ", "  ##         ##  " },
        { " #o##     ##o# ", " ###         ### " },
        { "###         ###", "###           ###" },
        { "##           ##", "##             ##" },
    } },
    [BURST_SHIELD] = { '|', {
        { "    ###  ", "    ##   " },
        { "  ##o#   ", "  ##     " },
        { " #oo#    ", " ##      " },
        { " #o#     ", " #       " },
        { "#o#      ", "##       " },
        { "#o#      ", "#        " },
        { "#o#      ", "#        " },
        { "#o#      ", "#        " },
        { "#o#      ", "#        " },
        { "#o#      ", "##       " },
        { " #o#     ", " #       " },
        { " #oo#    ", " ##      " },
        { "  ##o#   ", "  ##     " },
        { "    ###  ", "    ##   " },
    } },
    [BURST_DIAMOND] = { 'O', {
        { "     #             ", "       #               " },
        { "    #o#            ", "      # #              " },
        { "   #o o#           ", "    #     #            " },
        { "  #o   o#          ", "   #       #           " },
        { " #o     o#         ", " #           #         " },
        { "#o   o   o#        ", "#             #        " },
        { " #o     o#         ", " #           #         " },
        { "  #o   o#          ", "   #       #           " },
        { "   #o o#           ", "    #     #            " },
        { "    #o#            ", "      # #              " },
        { "     #             ", "       #               " },
    } },
    [BURST_SHARDS] = { '%', {
        { "    ###    # ", "   ##           #" },
        { "   #o#    ## ", "  ##           ##" },
        { "   ##        ", "                 " },
        { "             ", "                 " },
        { "###     ##   ", "##               " },
        { "#o#     #    ", "#                " },
        { " #           ", "                 " },
        { "             ", "                 " },
        { " ##          ", "                 " },
        { "#o#     #    ", "                 " },
        { "##      ##   ", " #               " },
        { "             ", "##               " },
        { "   ##        ", "                 " },
        { "   #o#    ## ", "                 " },
        { "    ###    # ", "  ##           # " },
        { "             ", "   ##          ##" },
    } },
    [BURST_SHOCK] = { '#', {
        { "         ###         ", "           ###           " },
        { " ##      #o#      ## ", "##          #          ##" },
        { " #o##    #o#    ##o# ", " ###        #        ### " },
        { "  #oo## #ooo# ##oo#  ", "   ###             ###   " },
        { "   #ooo#ooooo#ooo#   ", "     #             #     " },
        { "    #ooooooooooo#    ", "                         " },
        { "#####ooooooooooo#####", "                         " },
        { " ##ooooooooooooooo## ", "#####               #####" },
        { "#####ooooooooooo#####", "                         " },
        { "    #ooooooooooo#    ", "                         " },
        { "   #ooo#ooooo#ooo#   ", "     #             #     " },
        { "  #oo## #ooo# ##oo#  ", "   ###             ###   " },
        { " #o##    #o#    ##o# ", " ###        #        ### " },
        { " ##      #o#      ## ", "##          #          ##" },
        { "         ###         ", "           ###           " },
    } },
    [BURST_PLATE] = { '=', {
        { "######   ", "#####    " },
        { "#oooo#   ", "#        " },
        { "#o####   ", "#        " },
        { "#o#      ", "#        " },
        { "#o#      ", "#        " },
        { "#o#      ", "#        " },
        { "#o#      ", "#        " },
        { "#o#      ", "#        " },
        { "#o#      ", "#        " },
        { "#o####   ", "#        " },
        { "#oooo#   ", "#        " },
        { "######   ", "#####    " },
    } },
    [BURST_JAWS] = { 'V', {
        { "###########    ", "               " },
        { "#ooooooooo#    ", "               " },
        { "## ## ## ##    ", "###########    " },
        { "#  #   #  #    ", "## ## ## ##    " },
        { "               ", "#  #   #  #    " },
        { "               ", "               " },
        { "               ", "               " },
        { "               ", "               " },
        { "               ", "               " },
        { "               ", "#  #   #  #    " },
        { "#  #   #  #    ", "## ## ## ##    " },
        { "## ## ## ##    ", "###########    " },
        { "#ooooooooo#    ", "               " },
        { "###########    ", "               " },
    } },
    [BURST_DUST] = { 'o', {
        { "  #       #  ", " #               # " },
        { " ###     ### ", "# #             # #" },
        { "#####   #####", " # #           # # " },
        { "             ", "                   " },
    } },
    [BURST_TWINKLE] = { '+', {
        { " #               # ", "#                   #" },
        { "#o#             #o#", "                     " },
        { " #               # ", "                     " },
        { "                   ", "                     " },
        { "                   ", "                     " },
        { "                   ", "                     " },
        { "                   ", "                     " },
        { "   #           #   ", "                     " },
        { "  #o#         #o#  ", "  #               #  " },
        { "   #           #   ", "                     " },
    } },
};
/* clang-format on */

static void burst_put(Canvas *canvas, const Scene *scene, const BurstShot *shot, int x,
                      int half_row, bool hot)
{
    const int y = half_row / 2;
    if (half_row < 0 || !scene_is_open(canvas, scene, x, y))
        return;
    const bool white = hot && scene->flashes && canvas_get(canvas, x, y).ground != COLOUR_DEFAULT;
    if (canvas->unicode)
        canvas_pixel(canvas, x, half_row, white ? COLOUR_WHITE : shot->colour);
    else
        canvas_put(canvas, x, y, BOLD(shot->colour), (uint32_t)BURSTS[shot->burst].ascii);
}

void burst_draw(Canvas *canvas, const Scene *scene, const BurstShot *shot)
{
    const int frame = shot->age / FRAME_TICKS;
    if (shot->burst == BURST_NONE || frame >= FRAMES)
        return;
    const char *const(*rows)[FRAMES] = BURSTS[shot->burst].rows;
    int count = 0;
    while (rows[count][0])
        count++;
    const int scale = (int)scene->camera.scale;
    const int width = (int)strlen(rows[0][frame]) * scale / 2;
    const int height = count * scale / 2;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const char pixel = rows[(2 * y + 1) / scale][frame][(2 * x + 1) / scale];
            if (pixel != ' ')
                burst_put(canvas, scene, shot, shot->x + (x - width / 2) * shot->facing,
                          2 * shot->y + 1 + y - height / 2, pixel == 'o');
        }
    }
}

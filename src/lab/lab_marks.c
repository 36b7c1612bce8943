/* Bookmarks and the marked stretch. */
#include "lab/lab.h"

#include <string.h>

static void lab_remove_bookmark(LabMarks *marks, int index)
{
    memmove(&marks->bookmarks[index], &marks->bookmarks[index + 1],
            (size_t)(--marks->bookmark_count - index) * sizeof(Ticks));
}

bool lab_toggle_bookmark(Lab *lab)
{
    LabMarks *marks = &lab->marks;
    const Ticks position = match_position(lab->now.match);
    for (int i = 0; i < marks->bookmark_count; i++) {
        if (marks->bookmarks[i] == position) {
            lab_remove_bookmark(marks, i);
            return false;
        }
    }
    if (marks->bookmark_count == LAB_BOOKMARKS)
        lab_remove_bookmark(marks, 0);
    marks->bookmarks[marks->bookmark_count++] = position;
    return true;
}

Ticks lab_next_bookmark(const Lab *lab, int direction)
{
    Ticks nearest = NONE;
    for (int i = 0; i < lab->marks.bookmark_count; i++) {
        const Ticks mark = lab->marks.bookmarks[i];
        if ((mark - match_position(lab->now.match)) * direction > 0 &&
            (nearest == NONE || (nearest - mark) * direction > 0))
            nearest = mark;
    }
    return nearest;
}

void lab_drop_marks_after(Lab *lab, Ticks position)
{
    LabMarks *marks = &lab->marks;
    for (int i = marks->bookmark_count - 1; i >= 0; i--)
        if (marks->bookmarks[i] > position)
            lab_remove_bookmark(marks, i);
    marks->from = marks->from > position ? NONE : marks->from;
    marks->to = marks->to > position ? NONE : marks->to;
}

void lab_stretch(const Lab *lab, Ticks *from, Ticks *to)
{
    *from = lab->marks.from == NONE ? match_attempt_start(lab->now.match) : lab->marks.from;
    *to = lab->marks.to == NONE ? match_position(lab->now.match) : lab->marks.to;
}

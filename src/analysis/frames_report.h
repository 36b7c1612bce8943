/* Frame data as a table for people, and as JSON and CSV. */
#ifndef ANALYSIS_FRAMES_REPORT_H
#define ANALYSIS_FRAMES_REPORT_H

#include "analysis/frames.h"
#include "base/text.h"

enum {
    FRAME_LABEL_SIZE = ID_SIZE + 32
};

/* As in "jab" or "flame, charged". Returns its length. */
int frames_label(const Rules *rules, const FrameRow *row, char label[FRAME_LABEL_SIZE]);

void frames_add_table(Text *text, const Rules *rules, const FrameData *data);

/* One object, with no newline after it. */
void frames_add_json(Text *text, const Rules *rules, const FrameData *data);

void frames_add_csv_header(Text *text);
void frames_add_csv(Text *text, const Rules *rules, const FrameData *data);

#endif

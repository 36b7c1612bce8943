/* Frame data as a table for people, and as JSON and CSV. */
#ifndef ANALYSIS_FRAMES_REPORT_H
#define ANALYSIS_FRAMES_REPORT_H

#include "measure/frames.h"
#include "report/report.h"

enum {
    FRAME_LABEL_SIZE = ID_SIZE + 32
};

/* As in "jab" or "flame, charged". Returns its length. */
int frames_label(const Rules *rules, const FrameRow *row, char label[FRAME_LABEL_SIZE]);

/* In JSON it is one object. In CSV the header comes first, if the report asks for one. */
void frames_report(Report *report, const Rules *rules, const FrameData *data);

/* The same against one defender, with its best punishes and the gaps in the fighter's strings. */
void frames_report_against(Report *report, const Rules *rules, int32_t fighter, int32_t defender);

#endif

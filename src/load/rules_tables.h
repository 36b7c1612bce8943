/* The memory behind the tables of Rules and Names. The loader fills a draft, whose tables are as
 * long as the limits; the rules that are kept have tables as long as the data. */
#ifndef LOAD_RULES_TABLES_H
#define LOAD_RULES_TABLES_H

#include "sim/rules.h"

Rules *rules_draft(void); /* zeroed */
void rules_draft_free(Rules *draft);

/* Fills `rules` from a draft. It shares each table that `previous`, which may be NULL, has too. */
void rules_keep(Rules *rules, const Rules *draft, const Rules *previous);
void rules_release(Rules *rules);

/* Visits every number that the sim reads, in runs, with the counts before the tables. A visitor
 * may write to a draft's. */
typedef void RulesVisit(int32_t *words, size_t count, void *context);
void rules_visit(const Rules *rules, RulesVisit *visit, void *context);

#endif

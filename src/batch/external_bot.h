/* An outside program in a seat. It is sent a JSON line each tick, and answers with an input. */
#ifndef BATCH_EXTERNAL_BOT_H
#define BATCH_EXTERNAL_BOT_H

#include "load/game_data.h"
#include "match/bout.h"

#include <stdatomic.h>

typedef struct ExternalBot ExternalBot;

typedef struct {
    const GameData *data;
    const Bout *bout;
    int seat;
    int64_t match;
    uint64_t seed;
} ExternalBotSeat;

/* Borrows its arguments. The program starts when it is first asked, and again after a forfeit. */
ExternalBot *external_bot_new(const char *command, int timeout_ms, const atomic_bool *stop);
void external_bot_free(ExternalBot *bot); /* takes NULL */

/* Gets the input for the bout's next step. False is a forfeit, and the program has been ended. */
bool external_bot_ask(ExternalBot *bot, const ExternalBotSeat *place, Input *input);

/* `winner` is a seat, or NONE. */
void external_bot_tell_result(ExternalBot *bot, const ExternalBotSeat *place, int32_t winner);

typedef struct {
    Input input;
    int32_t move; /* one whose input is to be performed, or NONE */
    bool holds;   /* that move */
} BotAnswer;

/* One answer, for a fighter of that kind. A newly held button is not yet marked as pressed. */
bool external_bot_parse(const char *line, const Rules *rules, int32_t kind, BotAnswer *answer,
                        Problems *problems);

/* The reason for the latest forfeit, as in "gave no answer in 1000 ms". */
const char *external_bot_fault(const ExternalBot *bot);

#endif

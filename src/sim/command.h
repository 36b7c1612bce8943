/* From a seat's inputs to the move that they mean, and from a move back to inputs. */
#ifndef SIM_COMMAND_H
#define SIM_COMMAND_H

#include "sim/query.h"

/* One tick's press, read against the history as it then stood. Which move it starts is settled only
 * when it is used, so that a buffered press goes by the range, meter and footing of that tick. */
typedef struct {
    /* NONE if it spelt nothing. A motion with no button has dash, and a release has block, so that
     * neither can fall back on a plain command. */
    int32_t button;
    uint32_t commands[COMMAND_WORDS]; /* of its fighter's; the plain ones go by `button` instead */
} Press;

/* Once a tick. Returns the buttons that were let go after being held for a charge. */
Buttons history_record(const Rules *rules, History *history, Input input);

/* The direction that it is holding, as it faces. */
int32_t fighter_direction(const Fighter *fighter);

/* For the tick that the history ends on. */
Press press_read(const Rules *rules, const Fighter *fighter, Buttons pressed, Buttons released);
bool press_breaks_throw(const Rules *rules, const Fighter *fighter, Buttons pressed);

/* The most specific command of a press whose move is ready, or NULL. Stamina is not asked about. */
const MoveCommand *press_command(const Rules *rules, const World *world, const Fighter *fighter,
                                 const Press *press);

/* The same for a cancel on any frame from `first` to `last`, after one of those CONTACT_ bits. */
const MoveCommand *press_cancel(const Rules *rules, const World *world, const Fighter *fighter,
                                const Press *press, Ticks first, Ticks last, int32_t contact);

static inline int32_t fighter_contact(const Fighter *fighter)
{
    return fighter->contact ? fighter->contact : CONTACT_MISS;
}

/* The CONTACT_ bits on which a stage ever cancels into one of its fighter's moves. */
int32_t stage_cancels_into(const Rules *rules, const FighterKind *kind, int32_t stage,
                           int32_t move);

/* After a step: whether a press on the next tick would cancel its move into that one. */
bool fighter_can_cancel(const Rules *rules, const World *world, const Fighter *fighter,
                        int32_t move);

/* The buffer holds one press. */
Press fighter_buffered(const Fighter *fighter);
void fighter_buffer(Fighter *fighter, const Press *press);

/* Buffers a move of its own, as if its command had been entered. */
void fighter_buffer_move(const Rules *rules, Fighter *fighter, int32_t move);

/* What the buffered press is for, ready or not: here, or else in the other place. NONE if empty. */
int32_t fighter_buffered_move(const Rules *rules, const World *world, const Fighter *fighter);

static inline void fighter_clear_buffer(Fighter *fighter)
{
    fighter->buffered = NONE;
    fighter->kept = 0;
    for (int i = 0; i < COMMAND_WORDS; i++)
        fighter->buffered_commands[i] = 0;
}

/* For a copy of the world that must not give away what was pressed. */
void fighter_forget_inputs(Fighter *fighter);

/* A move's quickest command on the ground or in the air, or NULL. A follow-up comes last. */
const MoveCommand *move_command(const Rules *rules, int32_t move, bool airborne);

/* Performing a command takes this many ticks, counted from 0, and its move starts on the last. */
Ticks command_ticks(const Rules *rules, const MoveCommand *command);
Input command_input(const Rules *rules, const MoveCommand *command, int32_t facing, Ticks tick);

/* What to hold against a blow from the front. */
Buttons guard_input(const Rules *rules, const Fighter *fighter, BlowGuard guard);

#endif

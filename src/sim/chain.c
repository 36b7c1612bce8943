#include "sim/chain.h"

#include "sim/query.h"

enum {
    CHAIN_LATEST = (1 << CHAIN_BITS) - 1,
    CHAIN_OLDER = (1 << (CHAIN_BITS * (MAX_COMBO_LENGTH - 1))) - 1,
};

Chain chain_running(const Rules *rules, const Fighter *fighter, Ticks tick)
{
    return tick - fighter->chain.last_tick <= rules->damage.chain_gap ? fighter->chain
                                                                      : (Chain){ 0 };
}

Chain chain_extended(const Rules *rules, const Fighter *fighter, Ticks tick)
{
    const Chain chain = chain_running(rules, fighter, tick);
    const int32_t punch = rules->moves[fighter->move].chain_code;
    return (Chain){
        .hits = chain.hits + 1,
        .last_tick = tick,
        .repeats = (chain.history & CHAIN_LATEST) == punch ? chain.repeats + 1 : 1,
        .history = (chain.history & CHAIN_OLDER) << CHAIN_BITS | punch,
    };
}

static bool chain_ends_in(const Rules *rules, Chain chain, const Combo *combo)
{
    for (int i = combo->length - 1; i >= 0; i--, chain.history >>= CHAIN_BITS) {
        if ((chain.history & CHAIN_LATEST) != rules->moves[combo->moves[i]].chain_code)
            return false;
    }
    return true;
}

int32_t chain_combo(const Rules *rules, const FighterKind *kind, Chain chain)
{
    int32_t longest = NONE;
    for (int i = kind->first_combo; chain.hits > 1 && i < kind->first_combo + kind->combo_count;
         i++) {
        const Combo *combo = &rules->combos[i];
        /* Of two that are as long, the later is the fighter's own rather than an inherited one. */
        if (chain_ends_in(rules, chain, combo) &&
            (longest == NONE || combo->length >= rules->combos[longest].length))
            longest = i;
    }
    return longest;
}

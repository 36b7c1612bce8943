#include "batch/infinites.h"

typedef struct {
    Infinites *infinites;
    const Rules *rules;
    int32_t kinds[MAX_KINDS];
} Search;

static void infinites_search(void *context, int64_t index, int thread)
{
    const Search *search = context;
    const int32_t kind = search->kinds[index];
    (void)thread;
    combos_search(
        search->rules,
        &(ComboQuery){
            .fighter = kind, .defender = kind, .depth = COMBOS_DEFAULT_DEPTH, .sequences = true },
        &search->infinites->lists[kind]);
}

void infinites_find(Infinites *infinites, Pool *pool, const Rules *rules,
                    const bool kinds[MAX_KINDS])
{
    *infinites = (Infinites){ 0 };
    Search search = { .infinites = infinites, .rules = rules };
    int count = 0;
    for (int32_t kind = 0; kind < rules->fighter_count; kind++) {
        if (kinds[kind])
            search.kinds[count++] = kind;
    }
    pool_run(pool, count, infinites_search, &search);
}

void infinites_free(Infinites *infinites)
{
    for (int kind = 0; kind < MAX_KINDS; kind++)
        combo_list_free(&infinites->lists[kind]);
}

bool infinites_grew(const Infinites *before, const Infinites *after)
{
    for (int kind = 0; kind < MAX_KINDS; kind++) {
        for (int i = 0; i < after->lists[kind].count; i++) {
            const Route *route = &after->lists[kind].findings[i].route;
            if (route->loop > 0 && !combo_list_has_loop(&before->lists[kind], route, route->loop))
                return true;
        }
    }
    return false;
}

void infinites_describe(Text *text, const Infinites *infinites, const Rules *rules, int32_t kind)
{
    if (infinites->lists[kind].count == 0)
        return;
    const Route *route = &infinites->lists[kind].findings[0].route; /* loops come first */
    for (int i = route->loop; i > 0; i--)
        text_printf(text, "%s%s", rules->names.moves[route->links[route->count - i].move].id,
                    i > 1 ? " > " : "");
}

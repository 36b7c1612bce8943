#include "analysis/combos_report.h"

#include "scenario/scenario_writer.h"

#include <stdio.h>

static const char *const APPROACH_NAMES[APPROACH_COUNT] = { "stand", "walk", "dash", "jump" };

static const char *combos_id(const Rules *rules, const Route *route, int seat)
{
    return rules->names.fighters[route->setup.seats[seat].kind].id;
}

static Fixed combos_distance(const Route *route)
{
    return route->setup.seats[ROUTE_DEFENDER].x - route->setup.seats[ROUTE_ATTACKER].x;
}

/* As in "jump air_swipe, chain > chain, (walk jab)...". */
static void combos_add_route(Text *text, const Rules *rules, const Route *route)
{
    for (int i = 0; i < route->count; i++) {
        const RouteLink *link = &route->links[i];
        if (i == 0)
            text_add(text, route->lead > 0 ? "after " : "");
        else if (i == route->lead)
            text_add(text, ": ");
        else
            text_add(text, link->stage > 0 ? " > " : ", ");
        text_add(text, i == route->count - route->loop ? "(" : "");
        if (link->approach != APPROACH_STAND)
            text_printf(text, "%s ", APPROACH_NAMES[link->approach]);
        text_printf(text, "%s%s", link->hold ? "charged " : "", rules->names.moves[link->move].id);
    }
    if (route->loop > 0)
        text_add(text,
                 route->needs_stamina ? ")... infinite, while stamina lasts" : ")... infinite");
}

void combos_add_table(Text *text, const Rules *rules, int32_t fighter, int32_t defender,
                      const ComboList *list)
{
    text_printf(text, "%s against %s, searched to %d moves%s\n", rules->names.fighters[fighter].id,
                rules->names.fighters[defender].id, list->depth,
                list->count > 0 ? "\n\n  #  damage  hits  start   apart  route"
                                : ": no true combos");
    for (int i = 0; i < list->count; i++) {
        const Route *route = &list->routes[i];
        const Fixed distance = combos_distance(route);
        text_printf(text, "%3d  %6d  %4d  %-6s  %3d.%d  ", i + 1, route->damage, route->hits,
                    route->corner ? "corner" : "middle", distance / FIXED_ONE,
                    distance % FIXED_ONE / (FIXED_ONE / 10));
        combos_add_route(text, rules, route);
        text_add(text, "\n");
    }
}

static void combos_add_ids(Text *text, const Rules *rules, const RouteLink *links, int count)
{
    for (int i = 0; i < count; i++) {
        text_add(text, i > 0 ? ", " : "");
        text_add_json(text, rules->names.moves[links[i].move].id);
    }
}

void combos_add_json(Text *text, const Rules *rules, const Route *route, const char *scenario)
{
    text_add(text, "{\"moves\": [");
    combos_add_ids(text, rules, route->links + route->lead, route->count - route->lead);
    text_printf(text,
                "], \"damage\": %d, \"infinite\": %s, \"loop\": %d, \"needs_stamina\": %s, "
                "\"hits\": %d, \"corner\": %s, \"distance\": ",
                route->damage, route->loop > 0 ? "true" : "false", route->loop,
                route->needs_stamina ? "true" : "false", route->hits,
                route->corner ? "true" : "false");
    text_add_scaled(text, combos_distance(route), FIXED_ONE);
    text_add(text, ", \"after\": [");
    combos_add_ids(text, rules, route->links, route->lead);
    text_add(text, "], \"fighter\": ");
    text_add_json(text, combos_id(rules, route, ROUTE_ATTACKER));
    text_add(text, ", \"against\": ");
    text_add_json(text, combos_id(rules, route, ROUTE_DEFENDER));

    Text spelled = { 0 };
    combos_add_route(&spelled, rules, route);
    text_add(text, ", \"route\": ");
    text_add_json(text, text_string(&spelled));
    text_free(&spelled);
    if (scenario) {
        text_add(text, ", \"scenario\": ");
        text_add_json(text, scenario);
    }
    text_add(text, "}");
}

bool combos_write(const GameData *data, const Route *route, const char *folder, int number,
                  char path[PATH_SIZE], Problems *problems)
{
    char name[2 * ID_SIZE];
    snprintf(name, sizeof(name), "%s-%02d.json", combos_id(&data->rules, route, ROUTE_ATTACKER),
             number);
    if (!file_join(path, folder, name))
        return problems_error(problems, IN_FILE(folder), NULL, "the path is too long");
    Text about = { 0 };
    Text text = { 0 };
    combos_add_route(&about, &data->rules, route);
    Match *match = route_match(data, route);
    const bool written =
        scenario_write(match, 0, match_length(match), text_string(&about), &text, problems) &&
        file_replace(path, text.bytes, text.length, problems);
    match_free(match);
    text_free(&text);
    text_free(&about);
    return written;
}

#include "analysis/combos_report.h"

#include "dojo/demo.h"
#include "report/page.h"
#include "scenario/scenario_writer.h"

#include <stdio.h>

static const char *combos_id(const Rules *rules, const Finding *finding, int seat)
{
    return rules->names.fighters[finding->setup.seats[seat].kind].id;
}

static Fixed combos_distance(const Finding *finding)
{
    return finding->setup.seats[COMBO_DEFENDER].x - finding->setup.seats[COMBO_ATTACKER].x;
}

/* What stands before a link. */
static const char *combos_joint(const Route *route, int link)
{
    if (link == 0)
        return route->lead > 0 ? "after " : "";
    if (link == route->lead)
        return ": ";
    if (route->links[link].cancel)
        return " xx ";
    return route->links[link].stage > 0 ? " > " : ", ";
}

/* As in "counter low xx fireball, juggle chain > chain, (walk jab)...". */
static void combos_add_route(Text *text, const Rules *rules, const Finding *finding)
{
    const Route *route = &finding->route;
    for (int i = 0; i < route->count; i++) {
        const RouteLink *link = &route->links[i];
        text_add(text, combos_joint(route, i));
        text_add(text, i == 0 && finding->bait.move != NONE ? "counter " : "");
        text_add(text, i == route->count - route->loop ? "(" : "");
        text_add(text, link->juggle ? "juggle " : "");
        if (link->approach != APPROACH_STAND)
            text_printf(text, "%s ", APPROACH_NAMES[link->approach]);
        text_printf(text, "%s%s", link->hold ? "charged " : "", rules->names.moves[link->move].id);
    }
    if (route->loop > 0)
        text_add(text,
                 finding->needs_stamina ? ")... infinite, while stamina lasts" : ")... infinite");
}

void combos_report_page(Report *report, const Rules *rules, int32_t fighter, int32_t defender,
                        const ComboList *list)
{
    Table table = { 0 };
    table_column(&table, COLUMN_NUMBER, "  #");
    table_column(&table, COLUMN_NUMBER, "damage");
    table_column(&table, COLUMN_NUMBER, "hits");
    const bool metered = route_meter(rules, fighter) > 0;
    if (metered)
        table_column(&table, COLUMN_NUMBER, "meter");
    table_column(&table, COLUMN_TEXT, "start");
    table_column(&table, COLUMN_NUMBER, "apart");
    table_column(&table, COLUMN_TEXT, "route");
    for (int i = 0; i < list->count; i++) {
        const Finding *finding = &list->findings[i];
        const Route *route = &finding->route;
        const Fixed distance = combos_distance(finding);
        Text spelled = { 0 };
        combos_add_route(&spelled, rules, finding);
        table_cell(&table, "%d", i + 1);
        table_cell(&table, "%d", route->damage);
        table_cell(&table, "%d", route->hits);
        if (metered)
            table_cell(&table, "%d", finding->cost);
        table_cell(&table, finding->corner ? "corner" : "middle");
        table_cell(&table, "%d.%d", distance / FIXED_ONE, distance % FIXED_ONE / (FIXED_ONE / 10));
        table_cell(&table, "%s", text_string(&spelled));
        text_free(&spelled);
    }
    page_title(report, "%s against %s, searched to %d moves%s", rules->names.fighters[fighter].id,
               rules->names.fighters[defender].id, list->depth,
               list->count > 0 ? "" : ": no true combos");
    page_gap(report);
    page_table(report, &table);
    page_gap(report);
}

static void combos_report_ids(Report *report, const char *key, const Rules *rules,
                              const RouteLink *links, int count)
{
    report_list(report, key);
    for (int i = 0; i < count; i++)
        report_text(report, NULL, rules->names.moves[links[i].move].id);
    report_end(report);
}

static void combos_report_steps(Report *report, const Rules *rules, const Route *route)
{
    report_list(report, "steps");
    for (const RouteLink *link = route->links + route->lead; link < route->links + route->count;
         link++) {
        report_object(report, NULL);
        report_text(report, "move", rules->names.moves[link->move].id);
        report_flag(report, "cancel", link->cancel);
        report_flag(report, "juggle", link->juggle);
        report_int(report, "damage", link->damage);
        report_scaled(report, "scaling", link->scaling, HUNDRED);
        report_end(report);
    }
    report_end(report);
}

void combos_report_route(Report *report, const Rules *rules, const Finding *finding,
                         const char *scenario)
{
    const Route *route = &finding->route;
    Text spelled = { 0 };
    combos_add_route(&spelled, rules, finding);
    report_object(report, NULL);
    combos_report_ids(report, "moves", rules, route->links + route->lead,
                      route->count - route->lead);
    report_int(report, "damage", route->damage);
    report_flag(report, "infinite", route->loop > 0);
    report_int(report, "loop", route->loop);
    report_flag(report, "needs_stamina", finding->needs_stamina);
    report_int(report, "hits", route->hits);
    report_flag(report, "corner", finding->corner);
    report_scaled(report, "distance", combos_distance(finding), FIXED_ONE);
    combos_report_ids(report, "after", rules, route->links, route->lead);
    report_text(report, "fighter", combos_id(rules, finding, COMBO_ATTACKER));
    report_text(report, "against", combos_id(rules, finding, COMBO_DEFENDER));
    report_text(report, "route", text_string(&spelled));
    report_int(report, "cost", finding->cost);
    report_flag(report, "counter", finding->bait.move != NONE);
    combos_report_steps(report, rules, route);
    if (scenario)
        report_text(report, "scenario", scenario);
    report_end(report);
    text_free(&spelled);
}

static bool combos_path(const GameData *data, const Finding *finding, const char *folder,
                        int number, char path[PATH_SIZE], Problems *problems)
{
    char name[2 * ID_SIZE];
    snprintf(name, sizeof(name), "%s-%02d.json", combos_id(&data->rules, finding, COMBO_ATTACKER),
             number);
    return file_join(path, folder, name) ||
           problems_error(problems, IN_FILE(folder), NULL, "the path is too long");
}

/* The opponent has its usual health, unless the combo would use that up. */
static void combos_add_trial(Text *text, const Rules *rules, const Finding *finding)
{
    Setup setup = finding->setup;
    if (finding->route.damage < rules->fighters[setup.seats[COMBO_DEFENDER].kind].hp)
        setup.seats[COMBO_DEFENDER].hp = 0;
    scenario_write_trial(rules, &setup, &finding->route, text);
}

bool combos_write_trial(const GameData *data, const Finding *finding, const char *folder,
                        int number, char path[PATH_SIZE], Problems *problems)
{
    Text text = { 0 };
    Demo demo;
    combos_add_trial(&text, &data->rules, finding);
    Scenario *trial = scenario_parse(folder, text_string(&text), data, NULL, problems);
    const bool written = trial && demo_find(trial, &demo) &&
                         combos_path(data, finding, folder, number, path, problems) &&
                         file_replace(path, text.bytes, text.length, problems);
    scenario_free(trial);
    text_free(&text);
    return written;
}

bool combos_write(const GameData *data, const Finding *finding, const char *folder, int number,
                  char path[PATH_SIZE], Problems *problems)
{
    if (!combos_path(data, finding, folder, number, path, problems))
        return false;
    Text about = { 0 };
    Text text = { 0 };
    combos_add_route(&about, &data->rules, finding);
    Match *match = finding_match(data, finding);
    const bool written =
        scenario_write(match, 0, match_length(match), text_string(&about), &text, problems) &&
        file_replace(path, text.bytes, text.length, problems);
    match_free(match);
    text_free(&text);
    text_free(&about);
    return written;
}

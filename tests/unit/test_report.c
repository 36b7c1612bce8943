#include "report/page.h"
#include "support/test.h"

#include <math.h>

static void add_record(Report *report, const char *name)
{
    report_object(report, NULL);
    report_text(report, "name", name);
    report_scaled(report, "reach", -250, 1000);
    report_real(report, "rate", 2.0 / 3);
    report_real(report, "none", NAN);
    report_list(report, "links");
    report_text(report, NULL, "-a");
    report_text(report, NULL, "b,c");
    report_end(report);
    report_flag(report, "air", true);
    report_end(report);
}

TEST(one_record_comes_out_as_json_and_as_csv)
{
    Text text = { 0 };
    add_record(&(Report){ .text = &text, .format = FORMAT_JSON }, "say \"hi\"\x1B");
    ck_assert_str_eq(text.bytes,
                     "{\"name\": \"say \\\"hi\\\"\\u001b\", \"reach\": -0.25, \"rate\": 0.6667, "
                     "\"none\": null, \"links\": [\"-a\", \"b,c\"], \"air\": true}\n");
    text_clear(&text);
    Report csv = { .text = &text, .format = FORMAT_CSV, .header = true };
    add_record(&csv, "unused");
    add_record(&csv, "=1+1");
    ck_assert_str_eq(text.bytes, "name,reach,rate,none,links,air\n"
                                 "'=1+1,-0.25,0.6667,,\"'-a b,c\",true\n");
    text_free(&text);
}

TEST(json_breaks_its_lines_where_asked)
{
    Text text = { 0 };
    Report report = { .text = &text, .format = FORMAT_JSON };
    report_object(&report, NULL);
    report_int(&report, "least", INT64_MIN);
    report_section(&report, "empty");
    report_end(&report);
    report_section(&report, "rows");
    report_int(&report, NULL, 10);
    report_int(&report, NULL, 0);
    report_break(&report, 1);
    report_end(&report);
    report_end(&report);
    ck_assert_str_eq(text.bytes, "{\"least\": -9223372036854775808,\n \"empty\": [],\n"
                                 " \"rows\": [\n  10,\n  0\n ]}\n");
    text_free(&text);
}

static void add_page(Report *report)
{
    Table table = { 0 };
    table_column(&table, COLUMN_TEXT, "move");
    table_column(&table, COLUMN_NUMBER, "on\nblock");
    table_column(&table, COLUMN_DRAWING, "");
    table_cell(&table, "%s", "突き");
    table_cell(&table, "%d", -9);
    table_cell(&table, "%s", "..|O");
    table_cell(&table, "%s", "_a|b_c\n");
    table_cell(&table, "%s", "+1");
    table_cell(&table, "%s", "");
    page_gap(report);
    page_title(report, "%s", "<b>*Jab*");
    page_gap(report);
    page_table(report, &table);
    page_line(report, "%s", "1. [a](http://b)");
    page_item(report, 1, "%s", "- one");
    page_item(report, 2, "%s", "two");
    page_gap(report);
}

TEST(a_table_lines_up_by_the_width_on_screen)
{
    Text text = { 0 };
    add_page(&(Report){ .text = &text, .format = FORMAT_TABLE });
    ck_assert_str_eq(text.bytes, "<b>*Jab*\n\n"
                                 "            on\n"
                                 "move     block\n"
                                 "突き        -9  ..|O\n"
                                 "_a|b_c?     +1\n"
                                 "1. [a](http://b)\n  - one\n    two\n");
    text_free(&text);
}

TEST(text_stays_text_in_markdown)
{
    Text text = { 0 };
    add_page(&(Report){ .text = &text, .format = FORMAT_MARKDOWN, .colour = true });
    ck_assert_str_eq(text.bytes, "### \\<b>\\*Jab\\*\n\n"
                                 "| move | on block |  |\n|---|--:|---|\n"
                                 "| 突き | -9 | `..\\|O` |\n"
                                 "| \\_a\\|b_c? | +1 |  |\n\n"
                                 "1\\. \\[a\\](http\\://b)\n\n- \\- one\n  - two\n");
    text_free(&text);
}

TEST(a_long_item_folds_at_a_comma_outside_brackets)
{
    Text text = { 0 };
    page_item(&(Report){ .text = &text }, 1, "%070d, [a, b, c, d], e", 0);
    ck_assert_str_eq(text.bytes + 2 + 70, ",\n    [a, b, c, d], e\n");
    text_free(&text);
}

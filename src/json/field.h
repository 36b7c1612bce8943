/* Field tables. One row for each key drives parsing, ranges, errors, the lab's editor and schemas:
 *
 *     static const Field INPUT_FIELDS[] = {
 *         { "tick", FIELD_INT, AT(Step, tick), 0, 9999, REQUIRED, .help = "when it is pressed" },
 *         { "aim", FIELD_FIXED, AT(Step, aim), -FIXED_ONE, FIXED_ONE, 0, .help = "where to" },
 *         { "press", FIELD_CHOICE, AT(Step, press), .names = BUTTON_NAMES, .help = "which" },
 *         { 0 },
 *     };
 */
#ifndef JSON_FIELD_H
#define JSON_FIELD_H

#include "base/text.h"
#include "json/value.h"

/* Numbers, flags and choices are stored in an integer, enum or bool of any size. */
typedef enum {
    FIELD_INT,
    FIELD_TICKS,
    FIELD_HUNDREDTHS,
    FIELD_SIXTIETHS,
    FIELD_FIXED,
    FIELD_BOOL,
    FIELD_CHOICE,    /* an index in `names` */
    FIELD_UNSIGNED,  /* uint64_t, from a number or a string of digits */
    FIELD_ID,        /* char[ID_SIZE] */
    FIELD_STRING,    /* char[] */
    FIELD_OBJECT,    /* a struct, read by `fields` */
    FIELD_LIST,      /* an array of `min` to `max` of `item`, counted in an int32_t */
    FIELD_MAP,       /* an object with ids for keys and `item` for values; read by `read` */
    FIELD_REFERENCE, /* an id that `read` turns into an int32_t index; NONE if absent */
    FIELD_OTHER,     /* a known key that the caller, or `read`, deals with */
} FieldType;

#define AT(type, member) offsetof(type, member), sizeof(((type *)0)->member)
#define ITEM(type) 0, sizeof(type)
#define NOT_STORED 0, 0

/* Special values of `fallback`. */
#define REQUIRED INT32_MIN
#define UNCHANGED (INT32_MIN + 1) /* an absent key leaves the struct as it was */

typedef struct Field Field;
typedef struct FieldReader FieldReader;

struct Field {
    const char *key;
    FieldType type;
    size_t offset, size;
    int32_t min, max; /* scaled, like the value */
    int32_t fallback; /* what an absent or null key stands for */
    const char *help;
    const char *const *names;
    const Field *fields;
    const Field *item;
    size_t count_offset;
    const Field *otherwise; /* a second form, taken when the JSON's type fits only that one */
    bool rounds;            /* a number finer than its type is rounded, not refused */

    /* Replaces the usual reading of a value that is present. `base` is the enclosing struct. */
    bool (*read)(FieldReader *reader, const Field *field, const Json *value, void *base);
};

struct FieldReader {
    Problems *problems;
    void *context; /* for `read` and `seen` */

    /* If set, is told of each number, flag and choice. `value` is NULL where the key is absent. */
    void (*seen)(FieldReader *reader, const Field *field, const Json *parent, const Json *value,
                 int32_t number);
};

/* Reads an object into a struct and reports every fault, unknown keys included. The root of a
 * document may also hold "format" (see json_format) and "$schema". */
bool fields_read(const Field fields[], const Json *object, void *base, Problems *problems);
bool fields_read_with(FieldReader *reader, const Field fields[], const Json *object, void *base);

/* Reads one value in the usual way, ignoring the field's own `read`. */
bool field_read(FieldReader *reader, const Field *field, const Json *value, void *base);

/* Gives every field its fallback. */
void fields_reset(const Field fields[], void *base);

const Field *fields_find(const Field fields[], const char *key);

/* What 1 is stored as: 100 for FIELD_HUNDREDTHS. 0 for a type that is not a number. */
int32_t field_scale(const Field *field);
void field_store(const Field *field, void *base, int32_t number);

/* Whether it is a number, flag or choice for which `fallback` is a value. */
bool field_has_default(const Field *field);

/* Adds a number, flag or choice of that field as JSON text. */
void field_format(const Field *field, int32_t value, Text *text);

/* A struct as JSON text, by the same table of fields that reads it. */

/* Adds one field's value, on one line. It takes numbers, flags, choices, ids, objects and lists. */
void field_write(const Field *field, const void *base, Text *text);
void fields_write(const Field fields[], const void *base, Text *text);

#endif

/* A struct as JSON text, by the same table of fields that reads it. */
#ifndef JSON_FIELD_WRITE_H
#define JSON_FIELD_WRITE_H

#include "json/field.h"

/* Adds one field's value, on one line. It takes numbers, flags, choices, objects and lists. */
void field_write(const Field *field, const void *base, Text *text);
void fields_write(const Field fields[], const void *base, Text *text);

#endif

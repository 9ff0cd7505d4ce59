/* What the parts of the shim that carry out calls share. */
#pragma once
#include "shim.h"

#include <stdio.h>

#include "include/labgrade.h"

typedef labgrade_value Value;
typedef labgrade_type Type;

/* json.c */
Value *labgrade_read_json(void);
Value *labgrade_field(const Value *object, const char *key);
void labgrade_write_text(FILE *json, const char *text);
void labgrade_write_value(FILE *json, const Value *value);

/* values.c */
Value *labgrade_new(enum labgrade_kind kind);
bool labgrade_fits(const Value *value, Type type, bool exactly);
void *labgrade_to_memory(const Value *value, Type type);
bool labgrade_from_memory(Value *value, Type type, const void *memory, long count, long columns);
size_t labgrade_element_size(Type type, long columns);
long labgrade_count_set(const void *memory, size_t size, long room);

/* invoke.c */
bool labgrade_plan_fits(const labgrade_function *function, const char *plan, const Value *given, bool exactly);
Value *labgrade_invoke(const labgrade_function *function, const char *plan, const Value *given);

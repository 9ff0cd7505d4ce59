/* Converts between the grader's values and C's memory. Values are never freed, since a run of calls is short. */
#include "values.h"

#include <sanitizer/asan_interface.h>
#include <stdlib.h>
#include <string.h>

/* gcc has these, but not their header. */
int __sanitizer_get_ownership(const void *);
size_t __sanitizer_get_allocated_size(const void *);

/* A function may lengthen a string in place. An array gets no such room, so that an index past its end is caught. */
enum { ROOM_AFTER_A_STRING = 1024 };

Value *labgrade_new(enum labgrade_kind kind) {
    Value *value = calloc(1, sizeof *value);
    value->kind = kind;
    return value;
}

void labgrade_empty(Value *value) { *value = (Value){.kind = LABGRADE_LIST}; }

Value *labgrade_append(Value *list) {
    bool is_full = (list->count & (list->count - 1)) == 0;
    if (is_full) list->items = realloc(list->items, (2 * list->count + 1) * sizeof *list->items);
    return list->items[list->count++] = labgrade_new(LABGRADE_NOTHING);
}

/* A character of a text is good until the next call. */
Value *labgrade_item(const Value *value, unsigned long nth) {
    static Value character = {.kind = LABGRADE_TEXT, .count = 1};
    if (value->kind != LABGRADE_TEXT) return value->items[nth];
    character.text = value->text + nth;
    return &character;
}

void labgrade_load_text(Value *value, const char *text, unsigned long length) {
    *value = (Value){.kind = LABGRADE_TEXT, .text = memcpy(calloc(length + 1, 1), text, length), .count = length};
}

static bool is_decimal(enum labgrade_kind kind) { return kind == LABGRADE_FLOAT || kind == LABGRADE_DECIMAL; }

void labgrade_load(Value *value, enum labgrade_kind kind, unsigned long size, const void *memory) {
    *value = (Value){.kind = kind};
    if (kind == LABGRADE_CHARACTER)
        labgrade_load_text(value, memory, 1);
    else if (is_decimal(kind)) {
        value->decimal = size == sizeof(float)    ? *(float *)memory
                         : size == sizeof(double) ? *(double *)memory
                                                  : *(long double *)memory;
        value->whole = value->decimal;
    } else {
        unsigned long long bits = 0;
        memcpy(&bits, memory, size);
        int unused = 64 - 8 * size;
        value->whole = kind == LABGRADE_INTEGER ? (long long)(bits << unused) >> unused : (long long)bits;
        value->decimal = kind == LABGRADE_INTEGER ? (double)value->whole : (double)bits;
    }
}

void labgrade_store(const Value *value, enum labgrade_kind kind, unsigned long size, void *memory) {
    if (value->kind == LABGRADE_TEXT)
        memcpy(memory, &(long long){*value->text}, size);
    else if (!is_decimal(kind))
        memcpy(memory, &value->whole, size);
    else if (size == sizeof(float))
        *(float *)memory = value->decimal;
    else if (size == sizeof(double))
        *(double *)memory = value->decimal;
    else
        *(long double *)memory = value->decimal;
}

static Type element_of(Type type) {
    type.depth--;
    type.width = 0;
    return type;
}

static bool is_string(Type type) { return type.kind == LABGRADE_CHARACTER && type.depth == 1; }

static bool fits_one(const Value *value, Type type, bool exactly) {
    if (value->kind == LABGRADE_TEXT)
        return value->count == 1 && (type.kind == LABGRADE_CHARACTER || (!exactly && type.kind == LABGRADE_INTEGER));
    if (value->kind == LABGRADE_BOOLEAN)
        return type.kind == LABGRADE_BOOLEAN || (!exactly && type.kind == LABGRADE_INTEGER);
    if (value->kind == LABGRADE_NOTHING || value->kind > LABGRADE_DECIMAL || type.kind < LABGRADE_INTEGER) return false;
    if (exactly && is_decimal(value->kind) != is_decimal(type.kind)) return false;
    if (is_decimal(type.kind)) return true;
    Value stored;
    labgrade_load(&stored, type.kind, type.size, &value->whole);
    return stored.decimal == value->decimal;
}

/* `exactly` refuses a whole number for a double and the like, so that the best of several overloads is tried first. */
bool labgrade_fits(const Value *value, Type type, bool exactly) {
    if (type.depth == 0) return fits_one(value, type, exactly);
    if (value->kind == LABGRADE_NOTHING) return !type.is_container;
    if (value->kind == LABGRADE_TEXT) return is_string(type);
    /* As for swap(int *a, int *b). */
    if (value->kind != LABGRADE_LIST)
        return !exactly && !type.is_container && type.depth == 1 && fits_one(value, type, false);
    for (size_t nth = 0; nth < value->count; nth++) {
        const Value *item = value->items[nth];
        bool is_too_wide = type.width > 0 && item->count + (item->kind == LABGRADE_TEXT) > (size_t)type.width;
        if (is_too_wide || (type.depth > 1 && item->kind < LABGRADE_TEXT) ||
            !labgrade_fits(item, element_of(type), exactly))
            return false;
    }
    return true;
}

size_t labgrade_element_size(Type type, long columns) {
    if (type.depth == 1) return type.size;
    return type.width == 0 ? sizeof(void *) : type.size * (type.width > 0 ? type.width : columns);
}

static void fill_row(const Value *row, Type type, char *memory) {
    for (size_t nth = 0; nth < row->count; nth++)
        labgrade_store(labgrade_item(row, nth), type.kind, type.size, memory + nth * type.size);
}

/* A new block that holds the value, for a pointer of this type. */
void *labgrade_to_memory(const Value *value, Type type) {
    if (value->kind == LABGRADE_NOTHING) return NULL;
    if (value->kind == LABGRADE_TEXT)
        return memcpy(malloc(2 * value->count + ROOM_AFTER_A_STRING), value->text, value->count + 1);
    if (value->kind != LABGRADE_LIST) {
        void *one = malloc(type.size);
        labgrade_store(value, type.kind, type.size, one);
        return one;
    }
    size_t size = labgrade_element_size(type, value->count > 0 ? value->items[0]->count : 0);
    char *memory = calloc(value->count, size);
    if (type.depth == 1) fill_row(value, type, memory);
    for (size_t nth = 0; type.depth > 1 && nth < value->count; nth++) {
        if (type.width == 0)
            ((void **)memory)[nth] = labgrade_to_memory(value->items[nth], element_of(type));
        else
            fill_row(value->items[nth], type, memory + nth * size);
    }
    return memory;
}

/* Of a block with room for so many elements: up to the last that has been given a value. */
long labgrade_count_set(const void *memory, size_t size, long room) {
    while (room > 0 && labgrade_is_unset((const char *)memory + (room - 1) * size, size < 8 ? size : 8)) room--;
    return room;
}

/* `count` and `columns` are -1 where they are not known. Returns false if they cannot be worked out either. */
bool labgrade_from_memory(Value *value, Type type, const void *memory, long count, long columns) {
    if (type.depth == 0)
        labgrade_load(value, type.kind, type.size, memory);
    else if (!memory && count != 0)
        *value = (Value){.kind = LABGRADE_NOTHING};
    else if (is_string(type) && count < 0)
        labgrade_load_text(value, memory, strlen(memory));
    else {
        size_t size = labgrade_element_size(type, columns);
        if (count != 0 && !__sanitizer_get_ownership(memory) && __asan_address_is_poisoned(memory))
            labgrade_crash("it freed the array that it returned, or that array was a local one");
        if (count < 0 && !__sanitizer_get_ownership(memory)) return false;
        if (count < 0) count = labgrade_count_set(memory, size, __sanitizer_get_allocated_size(memory) / size);
        labgrade_empty(value);
        Type element = element_of(type);
        for (long nth = 0; nth < count; nth++) {
            const void *at = (const char *)memory + nth * size;
            if (type.depth > 1 && type.width == 0) at = *(void *const *)at;
            if (!labgrade_from_memory(labgrade_append(value), element, at, is_string(element) ? -1 : columns, -1))
                return false;
        }
    }
    return true;
}

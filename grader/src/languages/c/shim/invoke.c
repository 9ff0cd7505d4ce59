/* Makes one call by a plan, which has two characters for each parameter: see c/calls/plans.ts. */
#include "values.h"

#include <stdlib.h>
#include <string.h>

enum { GIVEN = 'g', LENGTH = 'n', COLUMNS = 'c', RESULT = 'r', RESULT_LENGTH = 'k' };
enum { MAX_PARAMETERS = 10, LEAST_ROOM_FOR_A_RESULT = 4096, ROOM_FOR_A_NUMBER = 16 };

typedef struct {
    char role;
    Type type;
    /* What it is given. For a result, what it comes to hold. */
    Value *value;
    /* The array whose length it is. */
    int owner;
    /* A result that is declared with * and not with []. */
    bool may_be_one;
    bool is_one;
} Parameter;

static int count_in(const char *plan) { return strcspn(plan, " ") / 2; }

bool labgrade_plan_fits(const labgrade_function *function, const char *plan, const Value *given, bool exactly) {
    size_t used = 0;
    for (int nth = 0; nth < count_in(plan); nth++) {
        if (plan[2 * nth] != GIVEN) continue;
        if (used == given->count) return false;
        if (function->call && !labgrade_fits(given->items[used], function->types[nth + 1], exactly)) return false;
        used++;
    }
    return used == given->count;
}

/* An empty list has no row to tell by. */
static long columns_of(const Value *value) {
    return value->kind == LABGRADE_LIST && value->count > 0 ? (long)value->items[0]->count : 0;
}

static Value *number(long whole) {
    Value *value = labgrade_new(LABGRADE_INTEGER);
    value->decimal = value->whole = whole;
    return value;
}

static void *slot_for(const Parameter *parameter, long room) {
    Type type = parameter->type;
    if (type.is_container) return parameter->value;
    if (parameter->is_one && parameter->role == RESULT) return malloc(type.size);
    if (parameter->role == RESULT) {
        size_t size = room * labgrade_element_size(type, 1);
        /* Numbers are counted by which of them have been set, even in a build where malloc gives zeros. */
        return type.kind == LABGRADE_CHARACTER ? malloc(size) : memset(malloc(size), UNSET_BYTE, size);
    }
    if (type.depth > 0) return labgrade_to_memory(parameter->value, type);
    void *memory = malloc(type.size);
    labgrade_store(parameter->value, type.kind, type.size, memory);
    return memory;
}

/* So that a change of an argument shows in the variable that was passed. */
static void read_back(Parameter *parameter, const void *slot) {
    Value *value = parameter->value;
    Type type = parameter->type;
    if (type.is_container || !slot) return;
    if (value->kind == LABGRADE_LIST)
        labgrade_from_memory(value, type, slot, value->count, columns_of(value));
    else if (value->kind == LABGRADE_TEXT && type.depth == 1)
        labgrade_from_memory(value, type, slot, -1, -1);
    else
        labgrade_load(value, type.kind, type.size, slot);
}

/* What the function has put in the array or the variable that it was given for its result. */
static Value *result_in(const Parameter *parameter, const void *slot, long count, long room, bool takes_an_array) {
    Type type = parameter->type;
    if (type.is_container) return parameter->value;
    if (parameter->is_one) type.depth = 0;
    if (type.depth == 1 && type.kind != LABGRADE_CHARACTER && count < 0) {
        count = labgrade_count_set(slot, type.size, room);
        if (count == 1 && !takes_an_array && parameter->may_be_one) type.depth = 0;
    }
    bool is_string = type.kind == LABGRADE_CHARACTER && type.depth == 1;
    if (is_string && !memchr(slot, '\0', room)) labgrade_crash("it left its result without a '\\0' at the end");
    return labgrade_from_memory(parameter->value, type, slot,
                                is_string      ? -1
                                : count < room ? count
                                               : room,
                                -1)
               ? parameter->value
               : NULL;
}

/* Returns NULL if the result cannot be told: an array of unknown length, or a status in place of a number. */
Value *labgrade_invoke(const labgrade_function *function, const char *plan, const Value *given) {
    Parameter parameters[MAX_PARAMETERS];
    void *slots[MAX_PARAMETERS];
    int count = count_in(plan), result = -1, results = 0;
    long room = LEAST_ROOM_FOR_A_RESULT, length = -1, columns = -1;
    bool takes_an_array = false;
    for (int nth = 0, used = 0; nth < count; nth++) {
        char role = plan[2 * nth];
        Value *value = role == GIVEN ? given->items[used++] : role == RESULT ? labgrade_new(LABGRADE_LIST) : number(0);
        parameters[nth] =
            (Parameter){role, function->types[nth + 1], value, plan[2 * nth + 1] - '0', plan[2 * nth + 1] == '*',
                        plan[2 * nth + 1] == '1'};
        if (role == RESULT) result = nth, results++;
        takes_an_array |= role == GIVEN && value->kind == LABGRADE_LIST;
        room += 2 * value->count;
    }
    for (int nth = 0; nth < count; nth++) {
        Parameter *one = &parameters[nth];
        if (one->role == LENGTH)
            one->value = number(one->owner == result ? room : (long)parameters[one->owner].value->count);
        if (one->role == COLUMNS) one->value = number(columns_of(parameters[one->owner].value));
        slots[nth] = slot_for(one, room);
    }

    Type type = function->types[0];
    Value *value = labgrade_new(LABGRADE_NOTHING);
    _Alignas(long double) char returned[ROOM_FOR_A_NUMBER] = {0};
    labgrade_try(function, slots, type.is_container ? (void *)value : returned);
    void *pointer = type.depth > 0 && !type.is_container ? *(void **)returned : NULL;

    for (int nth = 0; nth < count; nth++) {
        if (parameters[nth].role != RESULT) read_back(&parameters[nth], slots[nth]);
        const Value *own = parameters[nth].value;
        if (pointer && pointer == slots[nth] && nth != result && own->kind == LABGRADE_LIST && length < 0)
            length = own->count, columns = columns_of(own);
        /* What it returns is then a status, and nobody knows what that means. */
        if (parameters[nth].role == RESULT && parameters[nth].is_one && type.kind != LABGRADE_NOTHING &&
            labgrade_count_set(slots[nth], parameters[nth].type.size, 1) == 0)
            return NULL;
        if (parameters[nth].role == RESULT_LENGTH) length = own->whole < 0 ? 0 : own->whole;
    }
    if (type.depth == 0 && type.kind != LABGRADE_NOTHING) labgrade_load(value, type.kind, type.size, returned);
    if (results > 1) {
        value = labgrade_new(LABGRADE_LIST);
        for (int nth = count - results; nth < count; nth++) {
            const Value *own = result_in(&parameters[nth], slots[nth], -1, room, false);
            if (!own) return NULL;
            *labgrade_append(value) = *own;
            if (!parameters[nth].type.is_container) free(slots[nth]);
        }
    } else if (results == 1) {
        /* A return value of 0 may just mean success. */
        bool is_count = (value->kind == LABGRADE_INTEGER || value->kind == LABGRADE_UNSIGNED) && value->whole > 0;
        value = result_in(&parameters[result], slots[result], length < 0 && is_count ? value->whole : length, room,
                          takes_an_array);
        if (!parameters[result].type.is_container) free(slots[result]);
    } else if (type.depth > 0 && !type.is_container) {
        bool is_string = type.kind == LABGRADE_CHARACTER && type.depth == 1;
        if (!labgrade_from_memory(value, type, pointer, is_string ? -1 : length, columns)) return NULL;
    }
    return value;
}

/* Runs the grader's statements instead of main, and sends back each result. See dialogue/protocol.ts. */
#include "values.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_FUNCTIONS = 1000 };

static const labgrade_function *functions[MAX_FUNCTIONS];
static int function_count;
/* Names and values in turn. */
static Value variables;
/* This describes the most recent call. */
static const labgrade_function *called;
static const Value *arguments;
/* The result, which is written as soon as a statement has failed. */
static FILE *json;
static bool has_failed;

void labgrade_register(const labgrade_function *function) {
    if (function_count < MAX_FUNCTIONS) functions[function_count++] = function;
}

/* library.cpp has one that catches exceptions. */
STAND_IN void labgrade_try(const labgrade_function *function, void **slots, void *returned) {
    function->call(slots, returned);
}

static void write_field(const char *key, const char *text) {
    fprintf(json, ",\"%s\":", key);
    labgrade_write_text(json, text);
}

static Value *fail(const char *kind, const char *name) {
    if (!has_failed) fprintf(json, "{\"kind\":\"%s\"", kind), write_field("name", name);
    has_failed = true;
    return NULL;
}

void labgrade_note_thrown(const char *kind, const char *message) {
    char report[400];
    snprintf(report, sizeof report, "nothing caught %s: %s", kind, message);
    fail("threw", called->name);
    write_field("report", report);
    fputs(",\"classes\":[\"exception\",", json);
    labgrade_write_text(json, strrchr(kind, ':') ? strrchr(kind, ':') + 1 : kind);
    fputc(']', json);
}

/* In any letter case, with or without underscores. */
static bool is_spelling(const char *one, const char *other) {
    for (;; one++, other++) {
        one += strspn(one, "_"), other += strspn(other, "_");
        if (tolower((unsigned char)*one) != tolower((unsigned char)*other)) return false;
        if (!*one) return true;
    }
}

static const char *plan_for(const labgrade_function *function, const Value *given, bool exactly) {
    for (const char *plan = function->plans; *plan; plan = strchr(plan, ' ') + 1)
        if (labgrade_plan_fits(function, plan, given, exactly)) return plan;
    return NULL;
}

static Value *miss(const char *what, const char *name, const Value *given) {
    for (int nth = 0; nth < function_count; nth++)
        if (is_spelling(functions[nth]->name, name)) return fail("unsupported", functions[nth]->name);
    fail("missing", name);
    write_field("what", what);
    fputs(",\"fitting\":[", json);
    for (int nth = 0, count = 0; given && nth < function_count; nth++) {
        if (!plan_for(functions[nth], given, false)) continue;
        if (count++) fputc(',', json);
        labgrade_write_text(json, functions[nth]->name);
    }
    fputc(']', json);
    return NULL;
}

static Value *call(const char *name, const Value *given) {
    const labgrade_function *unfit = NULL;
    for (int exactly = 1; exactly >= 0; exactly--) {
        for (int nth = 0; nth < function_count; nth++) {
            const labgrade_function *function = functions[nth];
            if (!function->call || !is_spelling(function->name, name)) continue;
            const char *plan = plan_for(unfit = function, given, exactly);
            if (!plan) continue;
            called = function, arguments = given;
            Value *value = labgrade_invoke(function, plan, given);
            return value && !has_failed ? value : fail("unsupported", function->name);
        }
    }
    if (!unfit) return miss("function", name, given);
    fail("unfit", unfit->name);
    write_field("takes", unfit->takes);
    return NULL;
}

static Value *read_number(const char *digits, bool is_whole) {
    Value *value = labgrade_new(!is_whole ? LABGRADE_DECIMAL : *digits == '-' ? LABGRADE_INTEGER : LABGRADE_UNSIGNED);
    value->decimal = strtod(digits, NULL);
    value->whole = is_whole ? (long long)strtoull(digits, NULL, 10) : (long long)value->decimal;
    return value;
}

static Value *variable(const char *name) {
    for (size_t nth = variables.count; nth > 0; nth -= 2)
        if (strcmp(variables.items[nth - 2]->text, name) == 0) return variables.items[nth - 1];
    return NULL;
}

/* NULL if it has failed. */
static Value *evaluate(Value *expression) {
    if (expression->kind == LABGRADE_LIST)
        for (size_t nth = 0; nth < expression->count; nth++)
            if (!(expression->items[nth] = evaluate(expression->items[nth]))) return NULL;
    if (expression->kind != LABGRADE_OBJECT) return expression;

    const char *kind = labgrade_field(expression, "kind")->text, *text = labgrade_field(expression, "text")->text;
    Value *items = labgrade_field(expression, "items");
    if (!strcmp(kind, "variable")) return variable(text) ? variable(text) : miss("variable", text, NULL);
    if (!strcmp(kind, "integer") || !strcmp(kind, "decimal")) return read_number(text, *kind == 'i');
    /* Maths.add(1, 2) is a plain function here. */
    const Value *owner = !strcmp(kind, "method") && items->items[0]->kind == LABGRADE_OBJECT
                             ? labgrade_field(items->items[0], "text")
                             : NULL;
    bool is_of_a_class = owner && isupper((unsigned char)*owner->text) && !variable(owner->text);
    if (is_of_a_class) items->items++, items->count--;
    if (!evaluate(items)) return NULL;
    if (is_of_a_class || !strcmp(kind, "call")) return call(text, items);
    if (!strcmp(kind, "tuple")) return items;

    const Value *list = items->count > 0 && items->items[0]->kind == LABGRADE_LIST ? items->items[0] : NULL;
    if (list && !strcmp(kind, "item") && (size_t)items->items[1]->whole < list->count)
        return list->items[items->items[1]->whole];
    if (!list || strcmp(kind, "builtin") || strcmp(text, "len")) return fail("unsupported", *text ? text : kind);
    Value *length = labgrade_new(LABGRADE_NOTHING);
    labgrade_load(length, LABGRADE_UNSIGNED, sizeof list->count, &list->count);
    return length;
}

static void write_returned(const Value *value) {
    fputs("{\"kind\":\"returned\"", json);
    write_field("name", called ? called->name : "");
    fputs(",\"value\":", json);
    bool is_int = called && value->kind == LABGRADE_INTEGER && called->types[0].size == sizeof(int) &&
                  value->whole == (int)value->whole;
    if (is_int)
        fprintf(json, "{\"kind\":\"int\",\"text\":\"%lld\",\"items\":[]}", value->whole);
    else
        labgrade_write_value(json, value);
    fputs(",\"arguments\":", json);
    labgrade_write_value(json, called ? arguments : &(Value){.kind = LABGRADE_LIST});
}

static void carry_out(const Value *statement) {
    if (labgrade_field(statement, "isFirst")) labgrade_empty(&variables);
    called = NULL, has_failed = false;
    char *result;
    size_t length;
    json = open_memstream(&result, &length);

    Value *value = evaluate(labgrade_field(statement, "expression")), *name = labgrade_field(statement, "stores");
    if (value && name) *labgrade_append(&variables) = *name, *labgrade_append(&variables) = *value;
    if (value && labgrade_field(statement, "shows"))
        write_returned(value);
    else if (value)
        fputs("{\"kind\":\"done\"", json);
    fclose(json);
    labgrade_emit("result %s}", result);
    free(result);
}

/* This file is linked last, so the student's global objects exist by now. */
__attribute__((constructor)) static void serve(void) {
    if (!getenv("LABGRADE_CALLS")) return;
    labgrade_emit("result {\"kind\":\"done\"}");
    for (Value *statement; (statement = labgrade_read_json());) carry_out(statement);
    _exit(0);
}

/* A default main, since the student need not write one in a lab of functions. */
STAND_IN int main(void) { labgrade_crash("there is no function main"); }

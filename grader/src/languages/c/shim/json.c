/* Reads the grader's statements, and writes values as course/value.ts has them. What is read is trusted. */
#include "values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ELEMENTS = 200000, MAX_CHARACTERS = 1000000 };
static const long long SAFE_INTEGER = 1LL << 53;

static int next;

static int advance(void) {
    int taken = next;
    next = labgrade_next_byte();
    return taken;
}

static int read_escape(void) {
    static const char LETTERS[] = "bfnrt", MEANINGS[] = "\b\f\n\r\t";
    int letter = advance();
    if (letter != 'u') return strchr(LETTERS, letter) ? MEANINGS[strchr(LETTERS, letter) - LETTERS] : letter;
    /* JSON.stringify writes only control characters in this way. */
    char digits[5] = "";
    for (int nth = 0; nth < 4; nth++) digits[nth] = advance();
    return strtol(digits, NULL, 16);
}

static void read_text(Value *value) {
    size_t length;
    FILE *text = open_memstream(&value->text, &length);
    for (advance(); next != '"';) fputc(next == '\\' ? (advance(), read_escape()) : advance(), text);
    advance();
    fclose(text);
    value->kind = LABGRADE_TEXT;
    value->count = length;
}

static void read_word(Value *value) {
    char word[40] = "";
    for (int length = 0; !strchr(",]}", next); length++) word[length] = advance();
    if (*word == 'n') return;
    bool is_boolean = *word == 't' || *word == 'f';
    value->kind = is_boolean ? LABGRADE_BOOLEAN : strpbrk(word, ".e") ? LABGRADE_DECIMAL : LABGRADE_INTEGER;
    value->decimal = is_boolean ? *word == 't' : strtod(word, NULL);
    value->whole = value->decimal;
}

static void read_value(Value *value) {
    if (next == '"')
        read_text(value);
    else if (next != '[' && next != '{')
        read_word(value);
    else {
        value->kind = advance() == '[' ? LABGRADE_LIST : LABGRADE_OBJECT;
        while (next != ']' && next != '}') {
            if (next == ',' || next == ':') advance();
            read_value(labgrade_append(value));
        }
        advance();
    }
}

/* One line. NULL at the end of the input. */
Value *labgrade_read_json(void) {
    advance();
    if (next == EOF) return NULL;
    Value *value = labgrade_new(LABGRADE_NOTHING);
    read_value(value);
    return value;
}

Value *labgrade_field(const Value *object, const char *key) {
    for (size_t nth = 0; nth < object->count; nth += 2)
        if (strcmp(object->items[nth]->text, key) == 0) return object->items[nth + 1];
    return NULL;
}

static void write_bytes(FILE *json, const char *text, size_t length) {
    fputc('"', json);
    for (size_t nth = 0; nth < length; nth++) {
        unsigned char byte = text[nth];
        if (byte < ' ' || byte == '"' || byte == '\\')
            fprintf(json, "\\u%04x", byte);
        else
            fputc(byte, json);
    }
    fputc('"', json);
}

void labgrade_write_text(FILE *json, const char *text) { write_bytes(json, text, strlen(text)); }

#define FORM(kind, text) "{\"kind\":\"" kind "\",\"text\":\"" text "\",\"items\":[]}"

static void write_decimal(FILE *json, double number, bool is_float) {
    char text[40];
    /* The fewest digits that give the number back. */
    for (int digits = is_float ? 6 : 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (is_float ? strtof(text, NULL) == number : strtod(text, NULL) == number) break;
    }
    const char *shown = isnan(number) ? "NaN" : !isinf(number) ? text : number > 0 ? "Infinity" : "-Infinity";
    if (is_float)
        fprintf(json, FORM("float", "%s"), shown);
    else
        fprintf(json, strchr(shown, '.') && !strchr(shown, '+') ? "%s" : FORM("decimal", "%s"), shown);
}

void labgrade_write_value(FILE *json, const Value *value) {
    long long whole = value->whole;
    if (value->count > (value->kind == LABGRADE_TEXT ? MAX_CHARACTERS : MAX_ELEMENTS))
        fputs(FORM("huge", ""), json);
    else if (value->kind == LABGRADE_BOOLEAN)
        fputs(whole ? "true" : "false", json);
    else if (value->kind == LABGRADE_UNSIGNED && whole < 0)
        fprintf(json, FORM("integer", "%llu"), whole);
    else if (value->kind == LABGRADE_INTEGER || value->kind == LABGRADE_UNSIGNED)
        fprintf(json, -SAFE_INTEGER < whole && whole < SAFE_INTEGER ? "%lld" : FORM("integer", "%lld"), whole);
    else if (value->kind == LABGRADE_FLOAT || value->kind == LABGRADE_DECIMAL)
        write_decimal(json, value->decimal, value->kind == LABGRADE_FLOAT);
    else if (value->kind == LABGRADE_TEXT)
        write_bytes(json, value->text, value->count);
    else if (value->kind != LABGRADE_LIST)
        fputs("null", json);
    else {
        fputc('[', json);
        for (size_t nth = 0; nth < value->count; nth++) {
            if (nth > 0) fputc(',', json);
            labgrade_write_value(json, value->items[nth]);
        }
        fputc(']', json);
    }
}

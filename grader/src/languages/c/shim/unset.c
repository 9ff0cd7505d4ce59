/*
 * Stops a program that tests or prints a variable that has no value yet. Such a variable holds UNSET_BYTE in every
 * byte. Just copying it is harmless.
 */
#include "shim.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const union {
    uint64_t bits;
    int64_t as_long;
    int32_t as_int;
    double as_double;
    float as_float;
} UNSET = {UNSET_BYTE * 0x0101010101010101ULL};

bool labgrade_is_unset(const void *memory, size_t size) { return memcmp(memory, &UNSET, size) == 0; }

void labgrade_used_unset(const char *verb) { labgrade_crash("it %s a variable that has no value yet", verb); }

/*
 * Runs before each test that c/early-tests.ts has found. Only its first run counts: by the second, a later line of the
 * loop may have given the variable these very bytes.
 */
void labgrade_check_set(const volatile void *variable, int size, int is_decimal, const char *name) {
    enum { MAX_TESTS = 256 };
    static void *tests[MAX_TESTS];
    int nth = 0;
    while (nth < MAX_TESTS && tests[nth] && tests[nth] != __builtin_return_address(0)) nth++;
    if (nth == MAX_TESTS || tests[nth]) return;
    tests[nth] = __builtin_return_address(0);

    const volatile unsigned char *bytes = variable;
    while (size > 0 && bytes[size - 1] == (is_decimal ? UNSET_BYTE_OF_A_DECIMAL : UNSET_BYTE)) size--;
    if (size == 0) labgrade_crash("it tested %s, a variable that has no value yet", name);
}

/* Looks for the start of each number, as printf and cout write it. */
void labgrade_check_printed(const char *text, size_t length) {
    enum { SPELLINGS = 6, COMPARED = 19 };
    static char spellings[SPELLINGS][400];
    if (!memchr(text, '-', length)) return;
    if (!*spellings[0]) {
        sprintf(spellings[0], "%d", UNSET.as_int);
        sprintf(spellings[1], "%lld", (long long)UNSET.as_long);
        sprintf(spellings[2], "%g", UNSET.as_double);
        sprintf(spellings[3], "%g", UNSET.as_float);
        /* A tiny one would look like 0 without its exponent. */
        if (UNSET.as_float < -1)
            sprintf(spellings[4], "%f", UNSET.as_double), sprintf(spellings[5], "%f", UNSET.as_float);
    }
    for (int nth = 0; nth < SPELLINGS && *spellings[nth]; nth++) {
        size_t compared = strnlen(spellings[nth], COMPARED);
        const char *found = memmem(text, length, spellings[nth], compared);
        bool goes_on = found && nth == 0 && found + compared < text + length && isdigit((unsigned char)found[compared]);
        if (found && !goes_on) labgrade_used_unset("printed");
    }
}

STAND_IN int printf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text;
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0) return length;
    labgrade_check_printed(text, length);
    /* gcc's fill byte never occurs in UTF-8 text, but Windows programs print it with %c to draw a box. */
    bool is_from_a_string =
        UNSET_BYTE > 0xF7 && strstr(format, "%s") && !strstr(format, "%c") && !strchr(format, UNSET_BYTE);
    if (is_from_a_string && memchr(text, UNSET_BYTE, length)) labgrade_used_unset("printed a character from");
    fwrite(text, 1, length, stdout);
    free(text);
    return length;
}

/* The compiler calls the functions from here on before each comparison, for -fsanitize-coverage=trace-cmp. */

#define CHECKS(name, type, is_unset) \
    void __sanitizer_cov_trace_##name(type left, type right) { \
        (void)left, (void)right; \
        if (is_unset) labgrade_used_unset("tested"); \
    }
#define IS_UNSET_LONG(value) (value == UNSET.as_long || value == UNSET.as_int)
#define IS_UNSET_DOUBLE(value) (value == UNSET.as_double || value == UNSET.as_float)

/*
 * One char may hold that byte on purpose. If two do just after scanf has failed, they belong to its unfilled string.
 */
CHECKS(cmp1, uint8_t, left == UNSET_BYTE && right == UNSET_BYTE && labgrade_last_scan == SCAN_LEFT_UNSET)
CHECKS(cmp2, int16_t, false)
CHECKS(cmp4, int32_t, left == UNSET.as_int || right == UNSET.as_int)
CHECKS(cmp8, int64_t, IS_UNSET_LONG(left) || IS_UNSET_LONG(right))
CHECKS(cmpf, float, left == UNSET.as_float || right == UNSET.as_float)
CHECKS(cmpd, double, IS_UNSET_DOUBLE(left) || IS_UNSET_DOUBLE(right))
/* The left one is a constant. */
CHECKS(const_cmp1, int8_t, false)
CHECKS(const_cmp2, int16_t, false)
CHECKS(const_cmp4, int32_t, right == UNSET.as_int)
CHECKS(const_cmp8, int64_t, IS_UNSET_LONG(right))

/* clang traces no comparison unless it also traces each function. */
void __sanitizer_cov_trace_pc(void) {}

void __sanitizer_cov_trace_switch(int64_t value, void *cases) {
    (void)cases;
    if ((int32_t)value == UNSET.as_int) labgrade_used_unset("tested");
}

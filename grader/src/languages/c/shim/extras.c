/* Functions that today's standards lack, but that textbooks and compilers for Windows have. c/stage.ts declares them. */
#include "shim.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

char *labgrade_gets(char *target) {
    char line[1 << 16];
    if (!fgets(line, sizeof line, stdin)) return NULL;
    line[strcspn(line, "\n")] = '\0';
    return memcpy(target, line, strlen(line) + 1);
}

STAND_IN char *gets(char *target) { return labgrade_gets(target); }

/* scanf_s takes a size after the target of each %s, %c and %[. This leaves those out. */
int labgrade_scan_with_sizes(const char *text, void *stream, const char *format, ...) {
    enum { MAX_TARGETS = 12 };
    void *t[MAX_TARGETS] = {0};
    va_list arguments;
    va_start(arguments, format);
    const char *at = format;
    for (int count = 0; count < MAX_TARGETS && (at = strchr(at, '%')) && *++at; at++) {
        if (*at == '%' || *at == '*') continue;
        at += strspn(at, "0123456789hlLz");
        if (!*at) break;
        t[count++] = va_arg(arguments, void *);
        if (strchr("sc[", *at)) va_arg(arguments, unsigned);
    }
    va_end(arguments);
#define TARGETS t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7], t[8], t[9], t[10], t[11]
    return text ? sscanf(text, format, TARGETS) : fscanf(stream ? stream : stdin, format, TARGETS);
}

STAND_IN char *strrev(char *text) {
    for (size_t left = 0, right = strlen(text); left + 1 < right; left++, right--) {
        char kept = text[left];
        text[left] = text[right - 1];
        text[right - 1] = kept;
    }
    return text;
}

static char *converted(char *text, int (*convert)(int)) {
    for (size_t nth = strlen(text); nth-- > 0;) text[nth] = convert((unsigned char)text[nth]);
    return text;
}

STAND_IN char *strupr(char *text) { return converted(text, toupper); }
STAND_IN char *strlwr(char *text) { return converted(text, tolower); }

STAND_IN int stricmp(const char *one, const char *other) { return strcasecmp(one, other); }
STAND_IN int strcmpi(const char *one, const char *other) { return strcasecmp(one, other); }

/* Only a decimal number gets a minus sign. */
STAND_IN char *itoa(int number, char *target, int base) {
    char digits[40] = "", *start = digits + sizeof digits - 1;
    bool has_minus = number < 0 && base == 10;
    unsigned rest = has_minus ? -(unsigned)number : (unsigned)number;
    do *--start = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
    while (rest /= base);
    if (has_minus) *--start = '-';
    return memcpy(target, start, strlen(start) + 1);
}

/* The program's input. It comes one line a read, as from a terminal, and the grader is told of each wait. */
#include "shim.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

const char *labgrade_input_mode = "echo";
char labgrade_enter = '\n';
bool labgrade_may_be_pausing;
enum labgrade_scan labgrade_last_scan;

static FILE *keyboard;
static bool is_within_line, has_ended;
/* The program is not waiting, so no new line may be asked for. */
static bool is_peeking;
/* An earlier scanf format ended in white space, which must still be skipped at the start of the next input. */
static bool owes_skip;

static int next_key(void) {
    if (!is_within_line && !has_ended) {
        labgrade_emit("%s %s", labgrade_may_be_pausing ? "listen" : "ask", labgrade_input_mode);
        labgrade_let_turn_pass();
    }
    int key = has_ended ? EOF : labgrade_next_byte();
    has_ended = key == EOF;
    is_within_line = key != '\n' && key != EOF;
    return key;
}

static ssize_t take(void *cookie, char *target, size_t most) {
    (void)cookie;
    if (is_peeking && !is_within_line) return 0;
    if (most > 1 && strcmp(labgrade_input_mode, "raw") == 0) most = 1;
    size_t count = 0;
    while (count < most && (count == 0 || is_within_line)) {
        int key = next_key();
        if (key == EOF) break;
        owes_skip = owes_skip && isspace(key);
        if (!owes_skip) target[count++] = key == '\n' ? labgrade_enter : key;
    }
    return count;
}

#ifdef __APPLE__
static int take_int(void *cookie, char *target, int most) { return take(cookie, target, most); }
static FILE *open_keyboard(void) { return fropen(NULL, take_int); }
#else
static FILE *open_keyboard(void) { return fopencookie(NULL, "r", (cookie_io_functions_t){.read = take}); }
#endif

void labgrade_start_keyboard(void) { stdin = keyboard = open_keyboard(); }

static bool is_keyboard(FILE *stream) { return keyboard && stream == keyboard; }

/* Returns whether that was all of the line. */
static bool skip_space_within_line(void) {
    is_peeking = true;
    int key;
    do key = fgetc(keyboard);
    while (isspace(key));
    is_peeking = false;
    if (key != EOF)
        ungetc(key, keyboard);
    else if (!has_ended)
        clearerr(keyboard);
    return key == EOF;
}

/* How many values the format stores. */
static int values_in(const char *format) {
    int count = 0;
    while ((format = strchr(format, '%')) && *++format) count += !strchr("%*n", *format++);
    return count;
}

/* Whether the first target that scanf has not filled is left with no value. */
static bool is_left_unset(va_list targets, int filled) {
    for (int nth = 0; nth < filled; nth++) va_arg(targets, void *);
    return *va_arg(targets, unsigned char *) == UNSET_BYTE;
}

/* "%d\n" would wait for the next line before it returns, and put the dialogue out of step. So its skip is put off. */
static int scan(FILE *stream, const char *format, va_list arguments) {
    if (!stream) labgrade_crash("it used a pointer that is NULL");
    size_t length = strlen(format);
    while (is_keyboard(stream) && length > 0 && isspace((unsigned char)format[length - 1])) length--;
    char trimmed[length + 1];
    memcpy(trimmed, format, length);
    trimmed[length] = '\0';

    va_list targets;
    va_copy(targets, arguments);
    labgrade_last_scan = SCAN_UNDER_WAY;
    int count = vfscanf(stream, trimmed, arguments);
    int filled = count < 0 ? 0 : count;
    bool is_whole = filled >= values_in(trimmed);
    labgrade_last_scan = !is_whole && is_left_unset(targets, filled) ? SCAN_LEFT_UNSET : SCAN_DONE;
    va_end(targets);
    if (is_whole && format[length]) owes_skip = skip_space_within_line();
    return count;
}

#define SCAN_AND_RETURN(stream) \
    va_list arguments; \
    va_start(arguments, format); \
    int count = scan(stream, format, arguments); \
    va_end(arguments); \
    return count

STAND_IN int scanf(const char *format, ...) { SCAN_AND_RETURN(stdin); }
STAND_IN int fscanf(FILE *stream, const char *format, ...) { SCAN_AND_RETURN(stream); }

#ifdef __GLIBC__
/* glibc renames these for each standard of C. Those above have got the name for the newest one. */
STAND_IN int scanf_of_c89(const char *format, ...) __asm__("scanf");
STAND_IN int scanf_of_c89(const char *format, ...) { SCAN_AND_RETURN(stdin); }
#if __GLIBC_PREREQ(2, 38)
STAND_IN int __isoc99_scanf(const char *format, ...) { SCAN_AND_RETURN(stdin); }
STAND_IN int __isoc99_fscanf(FILE *stream, const char *format, ...) { SCAN_AND_RETURN(stream); }
#endif
#endif

/* A loop on feof relies on the skip that was put off. */
    STAND_IN int(feof)(FILE *stream) {
    if (is_keyboard(stream) && owes_skip) ungetc(fgetc(stream), stream);
    return REAL(feof)(stream);
}

/* On Windows, fflush(stdin) drops the Enter that scanf has left behind, and that is what students mean by it. */
STAND_IN int fflush(FILE *stream) {
    if (!is_keyboard(stream)) return REAL(fflush)(stream);
    skip_space_within_line();
    return 0;
}

STAND_IN ssize_t read(int file, void *target, size_t most) {
    return keyboard && file == STDIN_FILENO ? take(NULL, target, most) : REAL(read)(file, target, most);
}

STAND_IN int(fileno)(FILE *stream) { return is_keyboard(stream) ? STDIN_FILENO : REAL(fileno)(stream); }

STAND_IN FILE *fopen(const char *path, const char *mode) {
    bool is_input = keyboard && path && *mode == 'r' && (!strcmp(path, "/dev/stdin") || !strcmp(path, "/dev/tty"));
    return is_input ? open_keyboard() : REAL(fopen)(path, mode);
}

STAND_IN FILE *freopen(const char *path, const char *mode, FILE *stream) {
    if (!is_keyboard(stream)) return REAL(freopen)(path, mode, stream);
    FILE *file = path ? fopen(path, mode) : stream;
    if (file) stdin = file;
    return file;
}

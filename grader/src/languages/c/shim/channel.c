/* Starts the shim before the program, and carries the markers of dialogue/protocol.ts. */
#include "shim.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool labgrade_is_graded;
/* A copy, since the program may redirect or close its stdout. */
static int to_grader;

void labgrade_emit(const char *format, ...) {
    fflush(NULL);
    va_list arguments;
    va_start(arguments, format);
    char *event, *marker;
    if (vasprintf(&event, format, arguments) < 0) _exit(1);
    va_end(arguments);

    int length = asprintf(&marker, "\x1e\x1d%s\x1f", event);
    for (ssize_t sent = 0, now; sent < length; sent += now)
        if ((now = REAL(write)(to_grader, marker + sent, length - sent)) < 0) _exit(1);
    free(event);
    free(marker);
}

/* Of what the grader has sent. */
int labgrade_next_byte(void) {
    static unsigned char bytes[1 << 16];
    static ssize_t count, position;
    if (position >= count) {
        count = REAL(read)(STDIN_FILENO, bytes, sizeof bytes);
        position = 0;
    }
    return count > 0 ? bytes[position++] : EOF;
}

static void note_exit(void) { labgrade_emit("exit"); }

__attribute__((constructor(101))) static void start(void) {
    if (getenv("LABGRADE_FORKS")) labgrade_fork_runs();
    const char *input = getenv("LABGRADE_INPUT");
    labgrade_is_graded = input && strcmp(input, "keyboard") != 0;
    labgrade_start_clock();
    labgrade_watch_for_faults();
    if (!labgrade_is_graded) return;

    to_grader = REAL(dup)(STDOUT_FILENO);
    if (!getenv("LABGRADE_STDERR")) dup2(STDOUT_FILENO, STDERR_FILENO);
    setvbuf(stdout, NULL, _IOLBF, 0);
    labgrade_start_keyboard();
    atexit(note_exit);
    labgrade_emit("ready");
}

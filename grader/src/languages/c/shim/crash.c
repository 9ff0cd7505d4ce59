/* Ends the program with a message and the student's line. c/advice.ts has a hint for each message. */
#include "shim.h"

#include <execinfo.h>
#include <sanitizer/asan_interface.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MAX_FRAMES = 40, MAX_TEXT = 400 };

/* See c/stage.ts. */
static const char SOURCES[] = "labgrade-src/";

const struct labgrade_place *labgrade_known_place;
bool labgrade_is_stack_full;

/* "file:line" for each of the student's calls that is under way, innermost first. */
static void write_frames(char *frames, size_t room) {
    const struct labgrade_place *known = labgrade_known_place;
    /* Looking up the stack's lines takes longer than twenty runs do, so use the known line if there is one. */
    if (known && strstr(known->file, SOURCES)) {
        snprintf(frames, room, "\n%s:%u", known->file, known->line);
        return;
    }
    Dl_info program, caller;
    dladdr(SOURCES, &program);
    void *calls[MAX_FRAMES];
    for (int count = backtrace(calls, MAX_FRAMES), nth = 0; nth < count; nth++) {
        /* addr2line would die on the kernel's frame for a signal. */
        if (!dladdr(calls[nth], &caller) || caller.dli_fbase != program.dli_fbase) continue;
        char place[4096] = "";
        __sanitizer_symbolize_pc(calls[nth], "%s:%l", place, sizeof place);
        size_t used = strlen(frames);
        if (strstr(place, SOURCES)) snprintf(frames + used, room - used, "\n%s", strstr(place, SOURCES));
    }
}

void labgrade_crash(const char *format, ...) {
    __asan_on_error();
    static char message[MAX_TEXT], all_frames[MAX_FRAMES * MAX_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    const char *cause = labgrade_last_scan == SCAN_LEFT_UNSET ? ", after scanf could not read a value" : "";
    write_frames(all_frames, sizeof all_frames);
    /* The stack overflows on entry to a function, before any of its lines. So show the line that called it. */
    char *callers = strchr(all_frames + 1, '\n'), *frames = labgrade_is_stack_full && callers ? callers : all_frames;
    if (labgrade_is_graded)
        labgrade_emit("crash %s%s%s", message, cause, frames);
    else {
        fflush(stdout);
        char *innermost = strtok(frames, "\n");
        fprintf(stderr, "\nYour program crashed at %s: %s%s\n", innermost ? strrchr(innermost, '/') + 1 : "its end",
                message, cause);
    }
    _exit(1);
}

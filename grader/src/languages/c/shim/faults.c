/* Turns what the sanitizers find into a crash that a beginner can read. c/advice.ts has the hints for these texts. */
#include "shim.h"

#include <execinfo.h>
#include <fcntl.h>
#include <sanitizer/asan_interface.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MAX_FRAMES = 40, MAX_TEXT = 400, ROOM_TO_REPORT = 128 << 20 };
#define QUOTED(text) #text
#define AS_TEXT(macro) QUOTED(macro)

/* See c/stage.ts. */
static const char SOURCES[] = "labgrade-src/";

struct type {
    uint16_t kind;
    /* Twice the logarithm of its bits, and 1 more if it is signed. */
    uint16_t width_and_sign;
    char name[];
};

/* What the compiler tells of a check that has failed. */
static const struct site {
    const char *file;
    uint32_t line, column;
    const struct type *types[2];
} *failed;
static bool is_stack_full;
static uintptr_t stack_start;
static const uintptr_t MOST_STACK_WANTED = 1ULL << 34;

/* "file:line" for each of the student's calls that is under way, innermost first. */
static void write_frames(char *frames, size_t room) {
    /* Looking the calls up takes longer than twenty runs do. */
    if (failed && strstr(failed->file, SOURCES)) {
        snprintf(frames, room, "\n%s:%u", failed->file, failed->line);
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

/* AddressSanitizer calls this before it reports. Looking up a line takes memory, which may just have run out. */
void __asan_on_error(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_DATA, &limit);
    setrlimit(RLIMIT_DATA, &(struct rlimit){limit.rlim_max, limit.rlim_max});
}

void labgrade_crash(const char *format, ...) {
    __asan_on_error();
    static char message[MAX_TEXT], all_frames[MAX_FRAMES * MAX_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    write_frames(all_frames, sizeof all_frames);
    /* The stack runs out as a function starts, which is on none of its lines. Its caller's is the one to show. */
    char *callers = strchr(all_frames + 1, '\n'), *frames = is_stack_full && callers ? callers : all_frames;
    if (labgrade_is_graded) labgrade_emit("crash %s%s", message, frames);
    else {
        fflush(stdout);
        char *innermost = strtok(frames, "\n");
        fprintf(stderr, "\nYour program crashed at %s: %s\n", innermost ? strrchr(innermost, '/') + 1 : "its end", message);
    }
    _exit(1);
}

static void run_out_of_memory(void) {
    __asan_on_error();
    if (labgrade_is_graded) labgrade_emit("limit memory");
    labgrade_crash("no more memory could be had");
}

/* The variable that AddressSanitizer's report blames, if it names one. */
static const char *variable_in(const char *report) {
    static char name[MAX_TEXT];
    const char *line = strstr(report, "<== Memory access");
    if (!line) line = strstr(report, "global variable '");
    if (!line) return NULL;
    while (line[-1] != '\n') line--;
    return sscanf(line, "%*[^']'%99[A-Za-z0-9_]", name) == 1 ? name : NULL;
}

static void on_report(const char *report) {
    const char *kind = __asan_get_report_description(), *name = variable_in(report);
    const char *verb = __asan_get_report_access_type() ? "wrote" : "read";
    if (strstr(kind, "flow") && name) labgrade_crash("it %s outside %s, which has no room for that", verb, name);
    if (strstr(kind, "flow") || strstr(kind, "unknown-crash")) labgrade_crash("it %s outside an array", verb);
    if (strstr(kind, "after-free")) labgrade_crash("it used memory after freeing it");
    if (strstr(kind, "after-return")) labgrade_crash("it used a local variable of a function that had returned");
    if (strstr(kind, "double-free")) labgrade_crash("it freed the same memory twice");
    if (strstr(kind, "bad-free")) labgrade_crash("it freed memory that did not come from malloc or new");
    if (strstr(kind, "overlap")) labgrade_crash("it copied a string or an array onto a part of itself");
    if (strstr(kind, "out-of-memory") || strstr(kind, "too-big")) run_out_of_memory();
    labgrade_crash("it used a pointer that points to nothing it may use");
}

/* AddressSanitizer's own handler would write to the program's stderr. */
static void on_signal(int number, siginfo_t *details, void *context) {
    (void)context;
    uintptr_t address = (uintptr_t)details->si_addr;
    if (number == SIGABRT) labgrade_crash("an assert failed, or it called abort");
    if (number == SIGFPE) labgrade_crash("it divided by 0");
    /* libc++ stops in this way, and does not say why. */
    if (number == SIGTRAP || number == SIGILL)
        labgrade_crash("it used an index outside a vector or a string, or broke another rule of the standard library");
    is_stack_full = stack_start - address < MOST_STACK_WANTED;
    if (is_stack_full) labgrade_crash("it ran out of room for calls and local variables");
    if (labgrade_last_scan == SCAN_UNDER_WAY) labgrade_crash("scanf was given something that is not an address");
    if (address == 0 && details->si_code == SEGV_MAPERR) labgrade_crash("it used a pointer that is NULL");
    labgrade_crash("it used a pointer that points to nothing it may use");
}

static void handle_signals(void) {
    static char spare_stack[1 << 18];
    static const int NUMBERS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    stack_start = (uintptr_t)__builtin_frame_address(0);
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    for (size_t nth = 0; nth < sizeof NUMBERS / sizeof *NUMBERS; nth++)
        sigaction(NUMBERS[nth], &(struct sigaction){.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK}, NULL);
}

const char *__asan_default_options(void) {
    return "detect_leaks=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:verify_asan_link_order=0"
           /* These slips do no harm at home. */
           ":alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0:strict_memcmp=0"
           ":strict_string_checks=1:detect_stack_use_after_return=1:quarantine_size_mb=16:malloc_context_size=0"
           ":max_malloc_fill_size=16777216:malloc_fill_byte=" AS_TEXT(UNSET_BYTE);
}

/* The sandbox's own limit would count the terabytes that AddressSanitizer reserves, so it is set here, on top of them. */
static void limit_memory(void) {
    const char *megabytes = getenv("LABGRADE_MEMORY_MB");
    FILE *status = megabytes ? fopen("/proc/self/status", "r") : NULL;
    if (!status) return;
    char line[MAX_TEXT];
    unsigned long reserved = 0;
    while (fgets(line, sizeof line, status) && sscanf(line, "VmData: %lu", &reserved) < 1) continue;
    fclose(status);
    rlim_t bytes = (reserved + 1024 * strtoul(megabytes, NULL, 10)) * 1024;
    setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, bytes + ROOM_TO_REPORT});
}

void labgrade_watch_for_faults(void) {
    __sanitizer_set_report_fd((void *)(intptr_t)REAL(open)("/dev/null", O_WRONLY));
    __asan_set_error_report_callback(on_report);
    handle_signals();
    /* With every report handled above, it dies only where it can map no more memory. */
    __sanitizer_set_death_callback(run_out_of_memory);
    if (labgrade_is_graded) limit_memory();
}

/* The compiler calls the functions from here on, for -fsanitize=bounds and the like. */

static long long number_of(const struct type *type, uintptr_t bits) {
    int unused = 64 - (1 << (type->width_and_sign >> 1));
    return type->width_and_sign & 1 && unused > 0 ? (long long)(bits << unused) >> unused : (long long)bits;
}

void __ubsan_handle_out_of_bounds(const struct site *site, uintptr_t bits) {
    failed = site;
    long long index = number_of(site->types[1], bits), length;
    if (labgrade_is_unset(&index, sizeof(int))) labgrade_used_unset("took its index from");
    if (sscanf(site->types[0]->name, "%*[^[][%lld]", &length) == 1 && length > 0)
        labgrade_crash("it used the index %lld in an array whose indexes are 0 to %lld", index, length - 1);
    labgrade_crash("it used the index %lld, which is outside an array", index);
}

void __ubsan_handle_vla_bound_not_positive(const struct site *site, uintptr_t bits) {
    long long length = number_of(site->types[0], bits);
    /* An array of no elements does no harm. */
    if (length == 0) return;
    failed = site;
    labgrade_crash("it made an array of %lld elements", length);
}

void __ubsan_handle_type_mismatch_v1(const struct site *site) {
    failed = site;
    labgrade_crash("it used a pointer that is NULL");
}

void __ubsan_handle_divrem_overflow(const struct site *site) {
    failed = site;
    labgrade_crash("it divided by 0");
}

void __ubsan_handle_load_invalid_value(const struct site *site, uintptr_t bits) {
    if ((uint8_t)bits != UNSET_BYTE) return;
    failed = site;
    labgrade_used_unset("used");
}

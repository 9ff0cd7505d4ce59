/* Puts AddressSanitizer's reports, and the system's signals, in a beginner's words. */
#include "shim.h"

#include <fcntl.h>
#include <sanitizer/asan_interface.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

#define QUOTED(text) #text
#define AS_TEXT(macro) QUOTED(macro)

static uintptr_t stack_start;
static const uintptr_t MOST_STACK_WANTED = 1ULL << 34;

/* The variable that AddressSanitizer's report blames, if it names one. */
static const char *variable_in(const char *report) {
    static char name[100];
    const char *line = strstr(report, "<== Memory access");
    if (!line) line = strstr(report, "global variable '");
    if (!line) return NULL;
    while (line[-1] != '\n') line--;
    return sscanf(line, "%*[^']'%99[A-Za-z0-9_]", name) == 1 ? name : NULL;
}

static void on_report(const char *report) {
    const char *kind = __asan_get_report_description(), *name = variable_in(report);
    const char *verb = __asan_get_report_access_type() ? "wrote" : "read";
    if (strstr(kind, "flow") && name)
        labgrade_crash("it %s outside %s%s", verb, name, *verb == 'w' ? ", which has no room for that" : "");
    if (strstr(kind, "flow") || strstr(kind, "unknown-crash")) labgrade_crash("it %s outside an array", verb);
    if (strstr(kind, "after-free")) labgrade_crash("it used memory after freeing it");
    if (strstr(kind, "after-return")) labgrade_crash("it used a local variable of a function that had returned");
    if (strstr(kind, "double-free")) labgrade_crash("it freed the same memory twice");
    if (strstr(kind, "bad-free")) labgrade_crash("it freed memory that did not come from malloc or new");
    if (strstr(kind, "overlap")) labgrade_crash("it copied a string or an array onto a part of itself");
    if (strstr(kind, "out-of-memory") || strstr(kind, "too-big")) labgrade_run_out_of_memory();
    labgrade_crash("it used an invalid pointer");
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
    labgrade_is_stack_full = stack_start - address < MOST_STACK_WANTED;
    if (labgrade_is_stack_full) labgrade_crash("it ran out of room for calls and local variables");
    if (labgrade_last_scan == SCAN_UNDER_WAY) labgrade_crash("scanf was given something that is not an address");
    if (address == 0 && details->si_code == SEGV_MAPERR) labgrade_crash("it used a pointer that is NULL");
    labgrade_crash("it used an invalid pointer");
}

static void handle_signals(void) {
    /* AddressSanitizer dies on a stack that is not aligned. */
    static _Alignas(64) char spare_stack[1 << 18];
    static const int NUMBERS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    stack_start = (uintptr_t)__builtin_frame_address(0);
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    for (size_t nth = 0; nth < sizeof NUMBERS / sizeof *NUMBERS; nth++)
        sigaction(NUMBERS[nth], &(struct sigaction){.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK},
                  NULL);
}

/* AddressSanitizer dies with no report if it can map no more memory. For any other cause, the run is tried again. */
static void on_death(void) {
    if (mmap(NULL, 1 << 25, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0) == MAP_FAILED)
        labgrade_run_out_of_memory();
    REAL(raise)(SIGKILL);
}

const char *__asan_default_options(void) {
    return "detect_leaks=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:verify_asan_link_order=0"
           /* These mistakes are harmless without the sanitizer. */
           ":alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0:strict_memcmp=0"
           ":strict_string_checks=1:detect_stack_use_after_return=1:quarantine_size_mb=16:malloc_context_size=0"
           ":max_malloc_fill_size=16777216:malloc_fill_byte=" AS_TEXT(UNSET_BYTE);
}

void labgrade_watch_for_faults(void) {
    __sanitizer_set_report_fd((void *)(intptr_t)REAL(open)("/dev/null", O_WRONLY));
    __asan_set_error_report_callback(on_report);
    handle_signals();
    __sanitizer_set_death_callback(on_death);
    if (labgrade_is_graded) labgrade_limit_memory();
}

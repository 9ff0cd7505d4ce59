/* What the parts of the shim share. It is linked into the student's program, so every name has a prefix. */
#pragma once
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Takes the place of the library's function. A student's own function of that name takes the place of this one. */
#define STAND_IN __attribute__((weak))

/* The library's function, whatever has taken its place. */
#define REAL(name) \
    ({ \
        static __typeof__(name) *real; \
        real ? real : (real = (__typeof__(name) *)dlsym(RTLD_NEXT, #name)); \
    })

/* -ftrivial-auto-var-init=pattern fills every new variable with this byte. */
#ifdef __clang__
#define UNSET_BYTE 170
#define UNSET_BYTE_OF_A_DECIMAL 255
#else
#define UNSET_BYTE 254
#define UNSET_BYTE_OF_A_DECIMAL 254
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* channel.c */
extern bool labgrade_is_graded;
void labgrade_emit(const char *format, ...) __attribute__((format(printf, 1, 2)));
int labgrade_next_byte(void);

/* forker.c */
void labgrade_fork_runs(void);

/* keyboard.c */
extern const char *labgrade_input_mode;
extern char labgrade_enter;
/* Many programs end with getch() only to keep their window open. That does not count as asking for input. */
extern bool labgrade_may_be_pausing;
extern enum labgrade_scan { SCAN_DONE, SCAN_UNDER_WAY, SCAN_LEFT_UNSET } labgrade_last_scan;
void labgrade_start_keyboard(void);

/* clock.c */
extern bool labgrade_is_seeded;
void labgrade_start_clock(void);
void labgrade_let_turn_pass(void);
void labgrade_pause(int64_t nanoseconds);
int64_t labgrade_nanoseconds(bool is_steady);
uint64_t labgrade_random(void);

/* faults.c */
void labgrade_watch_for_faults(void);

/* memory.c */
void labgrade_limit_memory(void);
void labgrade_run_out_of_memory(void);
void __asan_on_error(void);

/* crash.c */
extern const struct labgrade_place {
    const char *file;
    uint32_t line, column;
} * labgrade_known_place;
extern bool labgrade_is_stack_full;
void labgrade_crash(const char *format, ...) __attribute__((noreturn, format(printf, 1, 2)));

/* unset.c */
bool labgrade_is_unset(const void *memory, size_t size);
void labgrade_used_unset(const char *verb) __attribute__((noreturn));
void labgrade_check_printed(const char *text, size_t length);

#ifdef __cplusplus
}
#endif

/* A clock that starts when the grader says, jumps with each turn, and lets pauses pass at once. Seeds come from it. */
#include "shim.h"

#include <stdlib.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static const int64_t MILLISECOND = 1000000, SECOND = 1000000000, HOUR = 3600 * 1000000000LL;

bool labgrade_is_seeded;
static uint64_t state;
/* `steady` counts from the midnight at which the wall clock started. */
static int64_t midnight, steady, wound_back;

/* SplitMix64. */
uint64_t labgrade_random(void) {
    uint64_t mixed = state += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31;
}

static int64_t real_nanoseconds(clockid_t which) {
    struct timespec now;
    REAL(clock_gettime)(which, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

void labgrade_start_clock(void) {
    const char *seed = getenv("LABGRADE_SEED"), *start = getenv("LABGRADE_CLOCK");
    state = seed ? strtoull(seed, NULL, 10) : (uint64_t)real_nanoseconds(CLOCK_REALTIME);
    labgrade_is_seeded = seed;
    int64_t now = start ? strtoll(start, NULL, 10) * SECOND : real_nanoseconds(CLOCK_REALTIME);
    midnight = now - now % (24 * HOUR);
    /* In "play --seed", the seed alone sets the time of day, so that srand(time(NULL)) repeats. */
    steady = start ? now - midnight + labgrade_random() % SECOND : labgrade_random() % (20 * HOUR);
}

/*
 * A turn takes minutes, so that even the seconds cannot be predicted from the turn before. The date never changes.
 */
void labgrade_let_turn_pass(void) {
    steady += SECOND + labgrade_random() % (300 * SECOND);
    wound_back = steady - steady % (23 * HOUR);
}

/* Reading the clock advances it, so that a busy-wait loop ends quickly. */
int64_t labgrade_nanoseconds(bool is_steady) {
    if (!labgrade_is_seeded) return real_nanoseconds(is_steady ? CLOCK_MONOTONIC : CLOCK_REALTIME);
    steady += MILLISECOND + labgrade_random() % MILLISECOND;
    return is_steady ? steady : midnight + steady - wound_back;
}

void labgrade_pause(int64_t nanoseconds) {
    steady += nanoseconds;
    struct timespec length = {nanoseconds / SECOND, nanoseconds % SECOND};
    if (!labgrade_is_graded) REAL(nanosleep)(&length, NULL);
}

STAND_IN time_t time(time_t *target) {
    time_t now = labgrade_nanoseconds(false) / SECOND;
    return target ? *target = now : now;
}

STAND_IN clock_t clock(void) {
    return labgrade_is_seeded ? labgrade_nanoseconds(true) / (SECOND / CLOCKS_PER_SEC) : (int64_t)REAL(clock)();
}

STAND_IN int clock_gettime(clockid_t which, struct timespec *target) {
    if (!labgrade_is_seeded) return REAL(clock_gettime)(which, target);
    int64_t now = labgrade_nanoseconds(which != CLOCK_REALTIME);
    *target = (struct timespec){now / SECOND, now % SECOND};
    return 0;
}

STAND_IN int timespec_get(struct timespec *target, int base) {
    clock_gettime(CLOCK_REALTIME, target);
    return base;
}

STAND_IN int gettimeofday(struct timeval *target, void *zone) {
    (void)zone;
    int64_t now = labgrade_nanoseconds(false);
    *target = (struct timeval){now / SECOND, now % SECOND / 1000};
    return 0;
}

STAND_IN unsigned sleep(unsigned seconds) {
    labgrade_pause(seconds * SECOND);
    return 0;
}

STAND_IN int usleep(useconds_t microseconds) {
    labgrade_pause(microseconds * 1000LL);
    return 0;
}

STAND_IN int nanosleep(const struct timespec *length, struct timespec *left) {
    (void)left;
    labgrade_pause(length->tv_sec * SECOND + length->tv_nsec);
    return 0;
}

STAND_IN uint32_t arc4random(void) { return labgrade_random(); }

STAND_IN uint32_t arc4random_uniform(uint32_t limit) { return limit ? labgrade_random() % limit : 0; }

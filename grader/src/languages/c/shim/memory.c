/* The limit on memory. */
#include "shim.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { ROOM_TO_REPORT = 128 << 20 };

/* The sandbox's own limit would count the terabytes that AddressSanitizer reserves, so it is set here, on top of them.
 */
void labgrade_limit_memory(void) {
    const char *megabytes = getenv("LABGRADE_MEMORY_MB");
    FILE *status = megabytes ? fopen("/proc/self/status", "r") : NULL;
    if (!status) return;
    char line[256];
    unsigned long reserved = 0;
    while (fgets(line, sizeof line, status) && sscanf(line, "VmData: %lu", &reserved) < 1) continue;
    fclose(status);
    rlim_t bytes = (reserved + 1024 * strtoul(megabytes, NULL, 10)) * 1024;
    setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, bytes + ROOM_TO_REPORT});
}

/* Looking up a line takes memory, which may just have run out. AddressSanitizer calls this too, before it reports. */
void __asan_on_error(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_DATA, &limit);
    setrlimit(RLIMIT_DATA, &(struct rlimit){limit.rlim_max, limit.rlim_max});
}

void labgrade_run_out_of_memory(void) {
    __asan_on_error();
    if (labgrade_is_graded) labgrade_emit("limit memory");
    labgrade_crash("it ran out of memory");
}

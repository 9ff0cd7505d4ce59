/*
 * Waits with the sanitizers loaded, and forks a process for each run. See dialogue/forks/forker.ts for the grader's
 * side. A fork inherits this process's memory, so only the fork reads a run's settings and input. Beginners call their
 * own functions "connect" or "kill", so those of the system are looked up.
 */
#include "shim.h"

#ifndef __linux__
void labgrade_fork_runs(void) {}
#else
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

/* SOCKET is a path to the grader's socket through an open file descriptor. Runs cannot see the socket itself. */
enum { SOCKET = 3, LENGTH_DIGITS = 8, RECORDS = 7 };

/* What outlives a process: the forker's limits, System V objects, keys, ports of past connections, named sockets. */
static const char *const RECORD_PATHS[RECORDS] = {
    "/proc/self/limits", "/proc/sysvipc/shm", "/proc/sysvipc/msg", "/proc/sysvipc/sem",
    "/proc/key-users",   "/proc/net/dev",     "/proc/net/unix",
};
static int records[RECORDS];
static char state[1 << 16];
static size_t state_length;

static void add_to_state(const void *bytes, size_t length) {
    if (state_length + length > sizeof state) _exit(0);
    memcpy(state + state_length, bytes, length);
    state_length += length;
}

/* Those that a run can write to. Any change of one, or of what it holds, moves its ctime. */
static char folders[16][256];
static int folder_count;

static int note_folder(const char *path, const struct stat *status, int kind, struct FTW *position) {
    (void)status, (void)kind, (void)position;
    if (folder_count == 16 || strlen(path) >= sizeof *folders) _exit(0);
    strcpy(folders[folder_count++], path);
    return 0;
}

/* Everything that one run could leave behind for the next in a shared sandbox. */
static void read_state(void) {
    state_length = 0;
    for (int nth = 0; nth < folder_count; nth++) {
        struct stat status;
        if (lstat(folders[nth], &status) != 0) _exit(0);
        add_to_state(&status.st_ctim, sizeof status.st_ctim);
    }
    struct {
        long priority, scheduler;
        cpu_set_t cores;
    } scheduling = {getpriority(PRIO_PROCESS, 0), sched_getscheduler(0), {{0}}};
    sched_getaffinity(0, sizeof scheduling.cores, &scheduling.cores);
    add_to_state(&scheduling, sizeof scheduling);
    for (int nth = 0; nth < RECORDS; nth++) {
        char text[4096];
        for (ssize_t count, at = 0; (count = pread(records[nth], text, sizeof text, at)) > 0; at += count) {
            /* Of the sockets, only one with an abstract name matters. It can outlive its process for a while. */
            if (nth < RECORDS - 1)
                add_to_state(text, count);
            else if (memmem(text, count, " @", 2))
                _exit(0);
        }
    }
}

/* The forker is the sandbox's first process, and has the same user as the runs. */
static void guard_sandbox(void) {
    if (prctl(PR_SET_DUMPABLE, 0) != 0) _exit(0);
    /* A message queue would outlive its run, and cannot be listed. */
    setrlimit(RLIMIT_MSGQUEUE, &(struct rlimit){0, 0});
    for (int nth = 0; nth < RECORDS; nth++) records[nth] = REAL(open)(RECORD_PATHS[nth], O_RDONLY);
    nftw("/tmp", note_folder, 4, FTW_PHYS | FTW_MOUNT);
}

static bool is_as_new(void) {
    static char first[sizeof state];
    static size_t first_length;
    read_state();
    if (!first_length) memcpy(first, state, first_length = state_length);
    return first_length == state_length && memcmp(first, state, state_length) == 0;
}

static int connect_to_grader(void) {
    int stream = REAL(socket)(AF_UNIX, SOCK_STREAM, 0);
    struct sockaddr_un address = {AF_UNIX, "/proc/self/fd/3"};
    if (REAL(connect)(stream, (struct sockaddr *)&address, sizeof address) != 0) _exit(0);
    return stream;
}

/* Returns the exit status, or minus a signal. The grader kills a run by sending the run's number as a byte. */
static int wait_for(pid_t run, unsigned char number, int alarm) {
    for (;;) {
        struct pollfd sources[] = {{STDIN_FILENO, POLLIN, 0}, {alarm, POLLIN, 0}};
        REAL(poll)(sources, 2, -1);
        char bytes[sizeof(struct signalfd_siginfo)];
        if (sources[0].revents) {
            ssize_t count = REAL(read)(STDIN_FILENO, bytes, sizeof bytes);
            if (count <= 0 || memchr(bytes, number, count)) REAL(kill)(run, SIGKILL);
            if (count <= 0) REAL(kill)(-run, SIGKILL), _exit(0);
        }
        if (!sources[1].revents) continue;
        REAL(read)(alarm, bytes, sizeof bytes);
        /* A sandbox's first process also inherits the run's orphans. */
        int status;
        for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;)
            if (ended == run) return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    }
}

/* Unbuffered, since a buffer would swallow some of the program's own input. */
static char *read_exactly(size_t length) {
    char *bytes = calloc(length + 1, 1);
    for (ssize_t done = 0, count; (size_t)done < length; done += count)
        if ((count = REAL(read)(STDIN_FILENO, bytes + done, length - done)) <= 0) _exit(0);
    return bytes;
}

/* The input opens with a length, and then that many bytes: the folder, and the variables that differ. */
static void take_run(void) {
    char *word = read_exactly(strtoul(read_exactly(LENGTH_DIGITS), NULL, 10));
    if (chdir(word) != 0) _exit(0);
    word += strlen(word) + 1;
    for (long count = strtol(word, NULL, 10); count > 0; count--) putenv(word += strlen(word) + 1);
    unsetenv("LABGRADE_FORKS");
}

/* Returns only in the forked child, once it has received its run's settings. */
void labgrade_fork_runs(void) {
    bool has_sandbox = getpid() == 1;
    if (has_sandbox) guard_sandbox();
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, NULL);
    int alarm = signalfd(-1, &child_ended, 0), streams[3];

    for (unsigned char number = 0;; number++) {
        if (has_sandbox && !is_as_new()) _exit(0);
        for (int nth = 0; nth < 3; nth++) streams[nth] = connect_to_grader();
        pid_t run = REAL(fork)();
        if (run < 0) _exit(0);
        if (run == 0) break;
        for (int nth = 0; nth < 3; nth++) REAL(close)(streams[nth]);
        dprintf(STDOUT_FILENO, "forked %d\n", run);
        int status = wait_for(run, number, alarm);
        REAL(kill)(has_sandbox ? -1 : -run, SIGKILL);
        while (has_sandbox && waitpid(-1, NULL, 0) > 0) continue;
        /* bubblewrap reports a signal in the same way. */
        dprintf(STDOUT_FILENO, "ended %d\n", has_sandbox && status < 0 ? 128 - status : status);
    }

    sigprocmask(SIG_UNBLOCK, &child_ended, NULL);
    for (int nth = 0; nth < 3; nth++) dup2(streams[nth], nth);
    for (int file = SOCKET; file <= streams[2]; file++) REAL(close)(file);
    if (has_sandbox)
        prctl(PR_SET_DUMPABLE, 1);
    else
        setsid();
    take_run();
}
#endif

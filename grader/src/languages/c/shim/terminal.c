/* Stands in for the terminal's settings, and hands stty, clear and cls to the grader to imitate. */
#include "shim.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <termios.h>
#include <unistd.h>

static struct termios settings = {.c_iflag = ICRNL, .c_lflag = ECHO | ICANON};

STAND_IN int tcgetattr(int file, struct termios *target) {
    if (!labgrade_is_graded) return REAL(tcgetattr)(file, target);
    *target = settings;
    return 0;
}

STAND_IN int tcsetattr(int file, int when, const struct termios *wanted) {
    if (!labgrade_is_graded) return REAL(tcsetattr)(file, when, wanted);
    settings = *wanted;
    labgrade_input_mode = settings.c_lflag & ECHO ? "echo" : settings.c_lflag & ICANON ? "secret" : "raw";
    labgrade_enter = settings.c_iflag & ICRNL ? '\n' : '\r';
    return 0;
}

STAND_IN int isatty(int file) {
    if (!labgrade_is_graded) return REAL(isatty)(file);
    return file <= STDERR_FILENO && strcmp(getenv("LABGRADE_INPUT"), "terminal") == 0;
}

/* Turns the flags off, and returns the settings to go back to. */
static struct termios without(tcflag_t input_flags, tcflag_t local_flags) {
    struct termios before = settings;
    tcgetattr(STDIN_FILENO, &before);
    struct termios changed = before;
    changed.c_iflag &= ~input_flags;
    changed.c_lflag &= ~local_flags;
    tcsetattr(STDIN_FILENO, TCSANOW, &changed);
    return before;
}

STAND_IN char *getpass(const char *prompt) {
    static char line[1024];
    struct termios before = without(0, ECHO);
    fputs(prompt, stdout);
    fflush(stdout);
    if (!fgets(line, sizeof line, stdin)) line[0] = '\0';
    tcsetattr(STDIN_FILENO, TCSANOW, &before);
    putchar('\n');
    line[strcspn(line, "\n")] = '\0';
    return line;
}

/*
 * getch from conio.h. As on Windows, it bypasses stdin's buffer, so it does not see an Enter that scanf left behind.
 */
int labgrade_getch(void) {
    fflush(stdout);
    struct termios before = without(ICRNL, ECHO | ICANON);
    unsigned char key;
    labgrade_may_be_pausing = true;
    if (read(STDIN_FILENO, &key, 1) < 1) key = '\r';
    labgrade_may_be_pausing = false;
    tcsetattr(STDIN_FILENO, TCSANOW, &before);
    return key;
}

static bool starts_with_one_of(const char *command, const char *const words[]) {
    command += strspn(command, " @");
    for (; *words; words++)
        if (strncasecmp(command, *words, strlen(*words)) == 0) return true;
    return false;
}

STAND_IN int system(const char *command) {
    static const char *const NEED_A_TERMINAL[] = {"stty", "/bin/stty", "clear", "cls", "tput clear", NULL};
    static const char *const ONLY_FOR_SHOW[] = {"pause", "sleep ", "timeout ", "color ", "title ", "chcp ", NULL};
    if (!labgrade_is_graded || !command) return REAL(system)(command);
    if (starts_with_one_of(command, NEED_A_TERMINAL))
        labgrade_emit("command %s", command);
    else if (!starts_with_one_of(command, ONLY_FOR_SHOW))
        return REAL(system)(command);
    return 0;
}

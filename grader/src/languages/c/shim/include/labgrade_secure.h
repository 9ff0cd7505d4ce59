/* Visual Studio's "secure" functions. They ignore the sizes that they are given, since the sanitizer checks those. */
#pragma once
#pragma GCC system_header

#ifdef __cplusplus
extern "C" {
#endif
/* Reads from `text` if there is one, or else from `stream`, or else from the keyboard. */
int labgrade_scan_with_sizes(const char *text, void *stream, const char *format, ...);
char *labgrade_gets(char *target);
#ifdef __cplusplus
}
#endif

#define scanf_s(...) labgrade_scan_with_sizes(0, 0, __VA_ARGS__)
#define fscanf_s(stream, ...) labgrade_scan_with_sizes(0, stream, __VA_ARGS__)
#define sscanf_s(text, ...) labgrade_scan_with_sizes(text, 0, __VA_ARGS__)
#define printf_s printf
#define fprintf_s fprintf
#define fopen_s(file, path, mode) ((*(file) = fopen(path, mode)) ? 0 : 2)
typedef int errno_t;

/* In C++, the size of an array may be left out. */
#define LABGRADE_THIRD(first, second, third, ...) third
#define LABGRADE_SECOND(first, second, ...) second
#define LABGRADE_LAST_OF_TWO(...) LABGRADE_THIRD(__VA_ARGS__, LABGRADE_SECOND, LABGRADE_FIRST, 0)(__VA_ARGS__, 0)
#define LABGRADE_FIRST(first, ...) first
#define gets_s(...) labgrade_gets(LABGRADE_FIRST(__VA_ARGS__, 0))
#define strcpy_s(target, ...) (__builtin_strcpy(target, LABGRADE_LAST_OF_TWO(__VA_ARGS__)), 0)
#define strcat_s(target, ...) (__builtin_strcat(target, LABGRADE_LAST_OF_TWO(__VA_ARGS__)), 0)

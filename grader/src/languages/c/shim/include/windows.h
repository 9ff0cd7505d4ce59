/* What beginners use of the header that comes with compilers for Windows. */
#pragma once
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C"
#endif
    void
    labgrade_pause(__INT64_TYPE__ nanoseconds);

#define Sleep(milliseconds) labgrade_pause((milliseconds)*1000000LL)
#define SetConsoleCP(page) 1
#define SetConsoleOutputCP(page) 1

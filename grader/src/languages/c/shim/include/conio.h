/* What beginners use of the header that comes with compilers for Windows. */
#pragma once
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C"
#endif
    int
    labgrade_getch(void);

#define getch labgrade_getch
#define _getch labgrade_getch
#define getche() putchar(labgrade_getch())
#define _getche getche
#define clrscr() system("clear")

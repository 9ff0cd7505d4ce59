/* For the main that older versions of Visual Studio write. */
#pragma once

#define _tmain main
typedef char _TCHAR;

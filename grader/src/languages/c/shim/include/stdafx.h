/* Visual Studio puts this in every new project, and students seldom hand it in. */
#pragma once
#include <stdio.h>

#include "tchar.h"

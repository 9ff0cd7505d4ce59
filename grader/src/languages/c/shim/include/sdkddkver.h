/* Visual Studio's own stdafx.h leads to this, which only sets the version of Windows. */
#pragma once

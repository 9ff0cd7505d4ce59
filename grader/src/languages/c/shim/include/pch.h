/* What newer versions of Visual Studio have in place of stdafx.h. */
#pragma once

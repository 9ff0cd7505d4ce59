#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image.
exec bash "${AUTOGRADER_ROOT:-/autograder}/source/grader/scripts/machine/setup.sh" %python% %java% %node% %requirements%

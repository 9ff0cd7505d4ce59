"""Classroom 50 runs this in the student's checkout. Any exit status but 0 tells it that no grade was given."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

BUNDLE = Path(__file__).resolve().parent
# Classroom 50 stops the whole job after 15 minutes.
GRADING_SECONDS = 12 * 60
# The grader's exit statuses when every point was earned, and when some were lost.
GRADED = (0, 1)


def run_script(course: Path, name: str, *arguments: Path) -> str:
    command = ["bash", str(course / "grader/scripts/machine" / name), *map(str, arguments)]
    return subprocess.run(command, cwd=course, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def prepare(course: Path) -> str:
    """Installs the grader away from the student's files and settings, and returns the sandbox to use."""
    shutil.copytree(BUNDLE, course, symlinks=True)
    run_script(course, "install-grader.sh")
    if os.environ.get("RUNNER_ENVIRONMENT") == "github-hosted" and os.geteuid() != 0:
        run_script(course, "allow-bubblewrap.sh")
    return run_script(course, "choose-sandbox.sh", course)


def grade(checkout: Path, scratch: Path) -> None:
    course, report = scratch / "course", scratch / "result.json"
    result = checkout / "result.json"
    # The student may have committed files of these names, or links.
    result.unlink(missing_ok=True)
    (checkout / "release-body.md").unlink(missing_ok=True)

    sandbox = prepare(course)
    grader = ["node", str(course / "grader/dist/cli.js"), "--course", str(course), "--sandbox", sandbox]
    options = ["--submission", str(checkout), "--report", f"classroom50={report}"]
    status = subprocess.run([*grader, *options], cwd=scratch, timeout=GRADING_SECONDS).returncode
    if status not in GRADED:
        sys.exit("Some of this work could not be graded, so it has no score. Tell your instructor.")
    shutil.copyfile(report, result)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        try:
            grade(Path.cwd(), Path(folder))
        except (OSError, subprocess.SubprocessError) as error:
            sys.exit(f"The grader failed, so this work has no score. Tell your instructor.\n{error}")

# The task is in the lab's README.md.


def main() -> None:
    # TODO: Print a banner, then offer the menu until the user quits.
    # TODO: Check each number that the user enters.
    # TODO: Add the patterns one at a time, and finish with a closing line.
    print("This lab is not written yet.")


if __name__ == "__main__":
    main()

# The task is in the lab's README.md.


def main() -> None:
    # TODO: Copy in your game from pass-run-1.
    # TODO: Deal with invalid entries.
    # TODO: Add the two ends of the field.
    # TODO: Announce sacks and misses.
    print("This lab is not written yet.")


if __name__ == "__main__":
    main()

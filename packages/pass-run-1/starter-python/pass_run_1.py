# The task is in the lab's README.md.


def main() -> None:
    # TODO: Write the function that gives the yards of one play.
    # TODO: Make plays, and report each one, until the user quits.
    # TODO: Put a comment before each function and each loop.
    print("This lab is not written yet.")


if __name__ == "__main__":
    main()

# The task is in the lab's README.md.


def main() -> None:
    # TODO: Write the function that gives one of twenty answers.
    # TODO: Print the banner, then answer questions until the user enters an empty line.
    # TODO: Put a comment before each function and each loop.
    print("This lab is not written yet.")


if __name__ == "__main__":
    main()

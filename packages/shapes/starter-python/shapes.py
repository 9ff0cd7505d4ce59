# The task is in the lab's README.md.


def main() -> None:
    # TODO: Write the classes and the interface.
    # TODO: Make the shapes and show them.
    # TODO: Move them until the user enters an empty line.
    print("This lab is not written yet.")


if __name__ == "__main__":
    main()

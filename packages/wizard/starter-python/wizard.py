# The task is in the lab's README.md.


def main() -> None:
    # TODO: Print the banner.
    # TODO: Answer questions until the user enters an empty line.
    print("This lab is not written yet.")


if __name__ == "__main__":
    main()

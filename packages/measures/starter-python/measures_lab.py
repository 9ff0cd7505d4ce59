# The task is in the lab's README.md.


def main() -> None:
    # TODO: Write the two classes in a package or module of their own.
    # TODO: Weigh the stock order.
    # TODO: Weigh more batches until the user enters an empty line.
    print("This lab is not written yet.")


if __name__ == "__main__":
    main()

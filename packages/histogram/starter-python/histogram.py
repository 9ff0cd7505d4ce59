# The task is in the lab's README.md.


def main() -> None:
    # TODO: Read the values until the input ends.
    # TODO: Draw the chart.
    print("This lab is not written yet.")


if __name__ == "__main__":
    main()

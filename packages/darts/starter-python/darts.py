# The task is in the lab's README.md.


def main() -> None:
    # TODO: Print a banner.
    # TODO: Play one game, keeping the score as you go.
    # TODO: Show the table, the totals and a closing line.
    print("This lab is not written yet.")


if __name__ == "__main__":
    main()

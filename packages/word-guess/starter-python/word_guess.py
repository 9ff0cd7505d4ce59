# The task is in the lab's README.md.


def main() -> None:
    # TODO: Play one round, and then a whole game.
    # TODO: Keep the secret off the screen.
    # TODO: Show each player's result.
    print("This lab is not written yet.")


if __name__ == "__main__":
    main()

def mix(a: list[int], b: list[int]) -> list[int]:
    # TODO: Return the mix of a and b, as the lab's README.md describes it.
    return []


# The input and output below are done for you.


def ask_array(name: str) -> list[int]:
    return [int(word) for word in input(f"{name} = ").split()]


def main() -> None:
    a = ask_array("a")
    b = ask_array("b")
    mixed = " ".join(str(value) for value in mix(a, b))
    print(f"mix(a, b) = ({mixed})")


if __name__ == "__main__":
    main()

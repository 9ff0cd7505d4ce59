def count_vowels(text: str) -> int:
    # TODO: return the number of vowels in the text.
    return 0

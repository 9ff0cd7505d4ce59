def count_vowels(text: str) -> int:
    return sum(1 for letter in text.lower() if letter in "aeiou")

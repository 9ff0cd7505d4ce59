int count_vowels(const char *text) {
    // TODO: return the number of vowels in the text.
    return 0;
}

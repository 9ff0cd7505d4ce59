#include <string>

int count_vowels(const std::string &text) {
    // TODO: return the number of vowels in the text.
    return 0;
}

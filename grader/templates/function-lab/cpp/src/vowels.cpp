#include <string>

int count_vowels(const std::string &text) {
    const std::string vowels = "aeiouAEIOU";
    int count = 0;
    for (char letter : text) {
        if (vowels.find(letter) != std::string::npos) count++;
    }
    return count;
}

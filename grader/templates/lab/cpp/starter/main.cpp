#include <iostream>

int main() {
    // TODO: ask for two numbers, and print their sum.
    std::cout << "This lab is not written yet.\n";
}

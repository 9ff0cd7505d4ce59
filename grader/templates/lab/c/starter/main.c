#include <stdio.h>

int main(void) {
    // TODO: ask for two numbers, and print their sum.
    printf("This lab is not written yet.\n");
    return 0;
}

#include <stdio.h>

int main(void) {
    int first, second;
    printf("First number: ");
    scanf("%d", &first);
    printf("Second number: ");
    scanf("%d", &second);
    printf("The sum is %d.\n", first + second);
    return 0;
}

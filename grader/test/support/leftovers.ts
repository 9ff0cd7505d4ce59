/** What is to be undone after the test file. */
export const leftovers: (() => void)[] = [];

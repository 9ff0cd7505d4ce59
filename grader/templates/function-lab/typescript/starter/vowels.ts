export function countVowels(text: string): number {
  // TODO: return the number of vowels in the text.
  return 0;
}

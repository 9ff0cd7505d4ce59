/**
 * @param {string} text
 * @returns {number}
 */
export function countVowels(text) {
  // TODO: return the number of vowels in the text.
  return 0;
}

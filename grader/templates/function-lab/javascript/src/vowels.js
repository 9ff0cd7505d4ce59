/**
 * @param {string} text
 * @returns {number}
 */
export function countVowels(text) {
  return [...text.toLowerCase()].filter((letter) => "aeiou".includes(letter)).length;
}

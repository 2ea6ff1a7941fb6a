// Puts a problem's own words into the blanks of a script, which live/blanks.py has numbered.

/**
 * @param {string} script JSON
 * @param {string[]} words
 */
export function withWords(script, words) {
  return script.replace(/\\udb80(\d+)\\udb81/g, (_blank, number) => JSON.stringify(words[number]).slice(1, -1));
}

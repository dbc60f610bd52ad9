/** Each ending, and what may have stood in its place. */
const ENDINGS: [ending: string, stemEndings: string[]][] = [
  ["s", [""]],
  ["es", [""]],
  ["ies", ["y"]],
  ["ed", ["", "e"]],
  ["ied", ["y"]],
  ["ing", ["", "e"]],
  ["ier", ["y"]],
  ["iest", ["y"]],
  ["est", ["", "e"]],
];

const DOUBLED = /(.)\1(?:ed|ing|est)$/;

/** The words that `word` would be a form of, if they exist: "hop" and "hope" for "hoping". */
export function stemsOf(word: string): string[] {
  if (word.endsWith("ss")) return [];
  const stems: string[] = [];
  for (const [ending, stemEndings] of ENDINGS) {
    if (word.endsWith(ending)) stems.push(...stemEndings.map((end) => word.slice(0, -ending.length) + end));
  }
  if (DOUBLED.test(word)) stems.push(word.replace(DOUBLED, "$1"));
  return stems.filter((stem) => stem.length >= 3);
}

// What one word on a board may be. A pattern is the word with BLANK for each hidden letter, as in "d_n'_".
import { at, range, sum } from "../../engine/lists.ts";
import { isEnglishLetter } from "./frequency.ts";
import type { Lexicon } from "./lexicon.ts";
import { LETTERS, letterAt, spellings } from "./ngram.ts";

export const BLANK = "_";

/** What a reader expects of a word before seeing any of it. */
export interface Expectation {
  lexicon: Lexicon;
  /** The weight of a word of each rarity. The list ends with the rarest words that the reader knows. */
  weights: readonly number[];
  /** The weight of all the words that the reader does not know. */
  unknown: number;
}

export interface Guess {
  text: string;
  chance: number;
}

export interface WordReading {
  /** The words that fit. Their chances leave room for an unknown word. */
  guesses: Guess[];
  /** For each of a–z, the chance that it is hidden in the word. */
  chances: number[];
  /** For each of a–z, the number of places that it can be expected to fill. */
  places: number[];
}

/** How often a word takes 's, or an unknown one has an apostrophe. */
const APOSTROPHE = 0.01;
const ANY_LETTER = range(LETTERS);

function knownWords(pattern: string, open: string, { lexicon, weights }: Expectation): Guess[] {
  const shape = new RegExp(`^${pattern.replaceAll(BLANK, `[${open}]`)}$`);
  const fitting: Guess[] = [];
  for (const { text, rarity } of lexicon.byLength[pattern.length] ?? []) {
    const chance = weights[rarity];
    if (chance && shape.test(text)) fitting.push({ text, chance });
  }
  return fitting;
}

/** Possessives are made as needed, which spares the vocabulary a second copy of every noun. */
function possessives(pattern: string, open: string, expectation: Expectation): Guess[] {
  if (!pattern.endsWith("'s") && !(pattern.endsWith(`'${BLANK}`) && open.includes("s"))) return [];
  const owners = knownWords(pattern.slice(0, -2), open, expectation);
  return owners.map(({ text, chance }) => ({ text: `${text}'s`, chance: chance * APOSTROPHE }));
}

export const blanksOf = (pattern: string): number[] =>
  range(pattern.length).filter((place) => pattern[place] === BLANK);

/** The weight of the words in which each letter is hidden, counted once for a word and once for a place. */
function tally(words: readonly Guess[], blanks: readonly number[]): Omit<WordReading, "guesses"> {
  const chances = ANY_LETTER.map(() => 0);
  const places = ANY_LETTER.map(() => 0);
  for (const { text, chance } of words) {
    let seen = 0;
    for (const blank of blanks) {
      const letter = letterAt(text, blank);
      places[letter] = (places[letter] ?? 0) + chance;
      if (!(seen & (1 << letter))) chances[letter] = (chances[letter] ?? 0) + chance;
      seen |= 1 << letter;
    }
  }
  return { chances, places };
}

/** The same tally for an unknown word, from spelling alone, and the weight that such a word has. */
function tallyUnknown(pattern: string, open: string, { lexicon, unknown }: Expectation) {
  const letters = pattern.replaceAll("'", "");
  const hidden = [...open].map((letter) => letterAt(letter, 0));
  const choices = [...letters].map((letter) => {
    if (letter === BLANK) return hidden;
    return isEnglishLetter(letter) ? [letterAt(letter, 0)] : ANY_LETTER;
  });
  const { likelihood, places } = spellings(lexicon.ngram, choices);
  const columns = ANY_LETTER.map((letter) => blanksOf(letters).map((blank) => at(at(places, blank), letter)));
  return {
    weight: unknown * likelihood * (letters === pattern ? 1 : APOSTROPHE),
    chances: columns.map((column) => 1 - column.reduce((absent, chance) => absent * (1 - chance), 1)),
    places: columns.map(sum),
  };
}

/**
 * Weighs the known words that fit against all the unknown ones, by Bayes' rule. As the known ones are ruled out, or
 * only rare ones are left, spelling takes over by itself. `open` holds the letters of a–z that a blank may hide.
 */
export function readWord(
  pattern: string,
  open: string,
  expectation: Expectation,
  ruledOut: readonly string[],
): WordReading {
  const listed = knownWords(pattern, open, expectation);
  const made = possessives(pattern, open, expectation).filter(({ text }) => !listed.some((word) => word.text === text));
  const words = [...listed, ...made].filter(({ text }) => !ruledOut.includes(text));
  const known = tally(words, blanksOf(pattern));
  const unknown = tallyUnknown(pattern, open, expectation);
  const total = words.reduce((weight, word) => weight + word.chance, unknown.weight);
  const blend = (fromKnown: number[], fromUnknown: number[]): number[] =>
    words.length === 0
      ? fromUnknown
      : fromKnown.map((weight, letter) => (weight + unknown.weight * at(fromUnknown, letter)) / total);
  return {
    guesses: words.map(({ text, chance }) => ({ text, chance: chance / total })),
    chances: blend(known.chances, unknown.chances),
    places: blend(known.places, unknown.places),
  };
}

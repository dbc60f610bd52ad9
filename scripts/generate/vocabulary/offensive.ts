import { cuss } from "cuss";
import { englishDataset, RegExpMatcher } from "obscenity";
import { wordsIn } from "./knowledge.ts";
import { stemsOf } from "./stems.ts";

/** Flagged for a slang sense or by accident, and too ordinary to do without. */
const HARMLESS = new Set(
  wordsIn(`
    assorted assortment balls chunky cockpit crack cracker cumin devil gable god gross guinea loser nook oral pansy peck
    pixie radical ribbed screw shiitake smack snatch spade swallow tinker trap welfare
  `),
);

/** Passed by both filters, and still nothing to call out in a classroom. */
const UNSUITABLE = new Set(
  wordsIn(`
    aroused bisexual bra breast brothel erotic erotica gay gigolo gyp gypsy harem harlot hell heterosexual hussy lesbian
    lingerie naked panties pervert rump urinate urine virgin wench
  `),
);

/** One search of the whole list is many times faster than a search of each word. */
function obscene(words: readonly string[]): Set<string> {
  const text = `\n${words.join("\n")}\n`;
  const wordAt = (index: number): string => text.slice(text.lastIndexOf("\n", index) + 1, text.indexOf("\n", index));
  const matches = new RegExpMatcher(englishDataset.build()).getAllMatches(text);
  return new Set(matches.map((match) => wordAt(match.startIndex)));
}

/** `words` without those that might offend, in any of their forms. */
export function inoffensive(words: readonly string[]): string[] {
  const matched = obscene(words);
  // cuss rates a word 0 when it is seldom meant rudely, as with "banana".
  const flagged = (word: string): boolean =>
    !HARMLESS.has(word) && (matched.has(word) || UNSUITABLE.has(word) || (cuss[word] ?? 0) > 0);
  return words.filter((word) => HARMLESS.has(word) || !(flagged(word) || stemsOf(word).some(flagged)));
}

import { cuss } from "cuss";
import { englishDataset, RegExpMatcher } from "obscenity";

const OBSCENE = new RegExpMatcher(englishDataset.build());

/** Not rude, so the two packages let them by, but out of place in a classroom game. */
const GRIM_WORDS = `abuse addict alcohol beer behead bomb cancer cigarette cocaine coffin corpse dead death drown drug
  drunk execution funeral gallows genocide guillotine gun heroin hostage kidnap kill killer lynch massacre murder
  murderer noose overdose pistol plague rifle slaughter slave slavery stab strangle suicide terrorist tobacco torture
  tumor vodka whiskey`.split(/\s+/);
const GRIM = new RegExp(`^(${GRIM_WORDS.join("|")})(s|d|ed|ing)?$`);

/** Flagged by accident, or for a slang sense that our text never uses. */
const INNOCENT = new Set(
  "balls beanbag cockpit crack cracker peck pixie ribbed spades swallow tinker trots whites".split(" "),
);

// cuss rates a word 0 when it is seldom meant rudely, as with "banana".
const isBlocked = (word: string): boolean => GRIM.test(word) || cuss[word] > 0 || OBSCENE.hasMatch(word);

/** The words in `texts` that are on a blocklist, in lower case and once each. */
export function unsuitableWords(texts: readonly string[]): string[] {
  const words = new Set(texts.flatMap((text) => text.toLowerCase().match(/[a-z]+/g) ?? []));
  return [...words].filter((word) => !INNOCENT.has(word) && isBlocked(word));
}

import { cuss } from "cuss";
import { englishDataset, RegExpMatcher } from "obscenity";
import { wordsIn } from "./knowledge.ts";
import { stemsOf } from "./stems.ts";

/** Flagged for a slang sense or by accident, and too ordinary to do without. */
const HARMLESS = new Set(
  wordsIn(`
    assessed assessing assorted assortment balls chunky cockpit crack cracker cumin devil gable god gross guinea nook oral peck
    pixie pudding radical ribbed screw shiitake smack snatch spade spiced spices swallow trap welfare
  `),
);

/** Passed by both filters, and still nothing to call out in a classroom. */
const UNSUITABLE = new Set(
  wordsIn(`
    aroused bimbo bra breast brothel butt buttock cockup cripple darkie floozy gay gigolo gyp gypper gypster harem harlot
    hell hussy jew lingerie midget naked panties pervert prat rump stripper strumpet trollop urinate urine virgin wench
  `),
);

/** The filters know single words, and miss the rest of these families. */
const UNSUITABLE_ROOTS = wordsIn(`
  shit whore sex(?!t|ag) (^|auto|homo)erot clitor coit(al|ion|us) copulat fornicat masturbat
  phall p(a?)edophil pubesc scrot testic vulv striptease lesbian gypsy ^cretin ^imbecil ^mongol ^nud[ie] ^damn ^nigg ^negr
`);
const IN_UNSUITABLE_FAMILY = new RegExp(UNSUITABLE_ROOTS.join("|"));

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
  const isFlagged = (word: string): boolean =>
    matched.has(word) || (cuss[word] ?? 0) > 0 || UNSUITABLE.has(word) || IN_UNSUITABLE_FAMILY.test(word);
  const banned = new Set(words.filter((word) => isFlagged(word) && !HARMLESS.has(word)));
  const isBanned = (word: string): boolean => banned.has(word) || stemsOf(word).some((stem) => banned.has(stem));
  return words.filter((word) => HARMLESS.has(word) || !isBanned(word));
}

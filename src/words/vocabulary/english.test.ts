import { cuss } from "cuss";
import { englishDataset, RegExpMatcher } from "obscenity";
import { expect, test } from "vitest";
import packed from "../../generated/vocabulary.ts";
import { unpack } from "./packing.ts";

const rarities = new Map(unpack(packed).map(({ text, rarity }) => [text, rarity]));

test("every word is plain letters and apostrophes", () => {
  expect(rarities.size).toBeGreaterThan(80_000);
  expect([...rarities.keys()].filter((word) => !/^[a-z]+('[a-z]+)?$/.test(word))).toEqual([]);
});

test("it has both spellings, contractions, names, and ordinary words that the filters flag", () => {
  const words = ["colour", "color", "cafe", "don't", "paris", "a", "i", "swallow", "spices"];
  expect(words.filter((word) => !rarities.has(word))).toEqual([]);
});

test("commoner words are less rare", () => {
  const ladder = ["the", "your", "water", "answer", "lemon", "lemons", "abattoir"].map((word) => rarities.get(word));
  expect(ladder).toEqual([...new Set(ladder)].sort((a, b) => a - b));
});

test("of the words that cuss is sure of, only two everyday ones are left", () => {
  expect([...rarities.keys()].filter((word) => cuss[word] === 2)).toEqual(["chunky", "welfare"]);
});

test("what obscenity matches is left only where the match is an accident", () => {
  const matcher = new RegExpMatcher(englishDataset.build());
  const matched = [...rarities.keys()].filter((word) => matcher.hasMatch(word));
  expect(matched.filter((word) => !/^(assort|cockpit|cumin|shiitake)/.test(word))).toEqual([]);
});

test("the forms and relatives of a banned word are gone with it", () => {
  const words = ["murdering", "idiots", "whoredom", "sexiness", "cretinous"];
  expect(words.filter((word) => rarities.has(word))).toEqual([]);
});

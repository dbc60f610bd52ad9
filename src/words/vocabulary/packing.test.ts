import fc from "fast-check";
import { expect, test } from "vitest";
import { pack, unpack } from "./packing.ts";

test("a word is written as its difference from the one before", () => {
  const words = [
    { text: "playing", rarity: 11 },
    { text: "play", rarity: 10 },
    { text: "played", rarity: 12 },
  ];
  expect(pack(words)).toBe("0playK0edM2ingL");
});

test("unpacking gives back every word in order, however long", () => {
  const word = fc.record({ text: fc.stringMatching(/^[abz']{1,40}$/, { size: "max" }), rarity: fc.nat(25) });
  fc.assert(
    fc.property(fc.uniqueArray(word, { selector: ({ text }) => text }), (words) => {
      expect(unpack(pack(words))).toEqual(words.toSorted((a, b) => (a.text < b.text ? -1 : 1)));
    }),
    { seed: 1 },
  );
});

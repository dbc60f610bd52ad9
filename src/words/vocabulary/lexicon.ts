import { type Ngram, train } from "./ngram.ts";
import type { Word } from "./packing.ts";

/** All that a computer player knows of English. */
export interface Lexicon {
  /** The words of each length and then of each rarity, with gaps where there are none. */
  shelves: (string[] | undefined)[][];
  ngram: Ngram;
}

export function lexiconOf(words: readonly Word[]): Lexicon {
  const shelves: Lexicon["shelves"] = [];
  const plain: string[] = [];
  for (const { text, rarity } of words) {
    const sameLength = shelves[text.length] ?? [];
    const shelf = sameLength[rarity] ?? [];
    shelves[text.length] = sameLength;
    sameLength[rarity] = shelf;
    shelf.push(text);
    if (!text.includes("'")) plain.push(text);
  }
  return { shelves, ngram: train(plain) };
}

import { type Ngram, train } from "./ngram.ts";
import type { Word } from "./packing.ts";

/** All that a computer player knows of English. */
export interface Lexicon {
  /** The words of each length. */
  byLength: Word[][];
  ngram: Ngram;
}

export function lexiconOf(words: readonly Word[]): Lexicon {
  const byLength: Word[][] = [];
  const plain: string[] = [];
  for (const word of words) {
    const shelf = byLength[word.text.length] ?? [];
    byLength[word.text.length] = shelf;
    shelf.push(word);
    if (!word.text.includes("'")) plain.push(word.text);
  }
  return { byLength, ngram: train(plain) };
}

import type { TileFace } from "./blocks.ts";

/** The runs of tiles between spaces. */
export function wordsOf(tiles: TileFace[]): TileFace[][] {
  const words: TileFace[][] = [[]];
  for (const tile of tiles) {
    if (tile.text === " ") words.push([]);
    else words.at(-1)?.push(tile);
  }
  return words.filter((word) => word.length > 0);
}

/** For someone who cannot see them: "blank, e, m, blank." */
export function tilesInWords(tiles: TileFace[]): string {
  const spelled = wordsOf(tiles).map((word) => `${word.map((tile) => tile.text || "blank").join(", ")}.`);
  return spelled.map((word, index) => (spelled.length > 1 ? `Word ${index + 1}: ${word}` : word)).join(" ");
}

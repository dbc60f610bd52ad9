import type { Guess } from "./word.ts";

/** One guess for each unfinished word of a board. */
interface Line {
  words: string[];
  chance: number;
}

/** The `count` likeliest ways to take one guess from each sorted list. There are none if a list is empty. */
function likeliestLines(lists: readonly (readonly Guess[])[], count: number): Line[] {
  if (lists.some((guesses) => guesses.length === 0)) return [];
  let lines: Line[] = [{ words: [], chance: 1 }];
  for (const guesses of lists) {
    const longer = guesses
      .slice(0, count)
      .flatMap(({ text, chance }) =>
        lines.map((line) => ({ words: [...line.words, text], chance: line.chance * chance })),
      );
    lines = longer.sort((a, b) => b.chance - a.chance).slice(0, count);
  }
  return lines;
}

/** The likeliest solution that has not failed. It gains the chance that the failed ones had. */
export function bestSolution(
  lists: readonly (readonly Guess[])[],
  write: (words: string[]) => string,
  failures: { count: number; includes(text: string): boolean },
): Guess | undefined {
  let left = 1;
  for (const { words, chance } of likeliestLines(lists, failures.count + 1)) {
    const text = write(words);
    if (!failures.includes(text)) return { text, chance: Math.min(1, chance / left) };
    left -= chance;
  }
  return undefined;
}

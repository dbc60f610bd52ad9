export const THROWS = ["rock", "paper", "scissors"] as const;

/** An index into `THROWS`. Each throw beats the one before it, and rock beats the last. */
export type Throw = 0 | 1 | 2;

export const EVERY_THROW: readonly Throw[] = [0, 1, 2];

/** One round, as one of its two players saw it. */
export interface Round {
  readonly mine: Throw;
  readonly theirs: Throw;
}

/** The throw that is `steps` further along rock, paper, scissors, rock… Negative steps go back. */
export const rotate = (from: Throw, steps: number): Throw => ((from + (steps % 3) + 3) % 3) as Throw;

/** How many steps `rotate` takes from one throw to another. */
export const stepsBetween = (from: Throw, to: Throw): Throw => ((to - from + 3) % 3) as Throw;

export const beater = (beaten: Throw): Throw => rotate(beaten, 1);

/** 1 for a win, 0 for a draw, -1 for a loss. */
export function score(mine: Throw, theirs: Throw): number {
  if (mine === theirs) return 0;
  return mine === beater(theirs) ? 1 : -1;
}

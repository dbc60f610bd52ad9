import { freeSquares, winningLine } from "./rules.ts";

const worths = new Map<number, number>();

/** What a position is worth to whoever has just moved, with best play: above 0 is a win, and higher is sooner. */
function worth(moves: readonly number[]): number {
  const key = moves.reduce((bits, square, index) => bits | (1 << (square + (index % 2) * 9)), 0);
  let value = worths.get(key);
  if (value === undefined) {
    if (winningLine(moves)) value = 10 - moves.length;
    else value = moves.length === 9 ? 0 : -Math.max(...freeSquares(moves).map((square) => worth([...moves, square])));
    worths.set(key, value);
  }
  return value;
}

export function bestSquares(moves: readonly number[]): number[] {
  // Every opening draws, and not searching it keeps the first move instant.
  if (moves.length === 0) return freeSquares(moves);
  const best = Math.max(...freeSquares(moves).map((square) => worth([...moves, square])));
  return freeSquares(moves).filter((square) => worth([...moves, square]) === best);
}

/** The loser's last move at which a loss could still have been avoided, and the squares that would have done it. */
export function blunderIn(moves: readonly number[]): { index: number; better: number[] } | undefined {
  if (!winningLine(moves)) return undefined;
  for (let index = moves.length - 2; index >= 0; index -= 2) {
    const before = moves.slice(0, index);
    const better = freeSquares(before).filter((square) => worth([...before, square]) >= 0);
    if (better.length > 0) return { index, better };
  }
  return undefined;
}

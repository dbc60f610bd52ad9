import type { Level } from "../../engine/level.ts";
import type { Random } from "../../engine/random.ts";
import type { Bot } from "../../engine/rules.ts";
import { bestSquares } from "./perfect.ts";
import { freeSquares, keyOfSquare, type Position, winningLine } from "./rules.ts";

/** A move that marks no square, to see what the other player could do. */
const PASS = -1;
const CENTRE = 4;
/** How often easy looks for a line before it moves. */
const EASY_ATTENTION = 0.5;

/** A win, or else a block, or else anywhere: it sees one move ahead, so it misses forks. */
function shortSighted(moves: number[]): number[] {
  const free = freeSquares(moves);
  const wins = free.filter((square) => winningLine([...moves, square]));
  const blocks = free.filter((square) => winningLine([...moves, PASS, square]));
  const centre = moves.length === 1 ? free.filter((square) => square === CENTRE) : [];
  return [wins, blocks, centre].find((squares) => squares.length > 0) ?? free;
}

const CANDIDATES: Record<Level, (moves: number[], random: Random) => number[]> = {
  easy: (moves, random) => (random.fraction() < EASY_ATTENTION ? shortSighted(moves) : freeSquares(moves)),
  normal: shortSighted,
  hard: bestSquares,
};

export const createBot =
  (level: Level): Bot<Position> =>
  ({ moves }, random) => ({ action: "mark", text: keyOfSquare(random.pick(CANDIDATES[level](moves, random))) });

import { EVERY_THROW, rotate, type Throw } from "./throws.ts";

/** A number for each throw. */
export type Counts = [rock: number, paper: number, scissors: number];

/**
 * A forecast of a throw, as an arrow in the plane. The three throws lie a third of a turn apart on the unit circle, and
 * a forecast is their mean, weighted by their chances: the longer, the surer. Second-guessing a forecast is then
 * turning its arrow, so one complex factor says both how far to trust a source and how far to second-guess it.
 */
export interface Lean {
  x: number;
  y: number;
}

const SIN_THIRD = Math.sqrt(3) / 2;

export const noLean = (): Lean => ({ x: 0, y: 0 });

/** The lean of throws seen this often. `doubt` is a number of unseen ones, which favour nothing. */
export function leanOf([rock, paper, scissors]: Counts, doubt = 0): Lean {
  const total = rock + paper + scissors + doubt;
  return { x: (rock - (paper + scissors) / 2) / total, y: ((paper - scissors) * SIN_THIRD) / total };
}

export const CERTAIN = [leanOf([1, 0, 0]), leanOf([0, 1, 0]), leanOf([0, 0, 1])] as const;

export const agreement = (a: Lean, b: Lean): number => a.x * b.x + a.y * b.y;

export const strength = (lean: Lean): number => Math.sqrt(agreement(lean, lean));

/** Adds `lean` to `total`, turned and stretched by `factor`. */
export function addTurned(total: Lean, lean: Lean, factor: Lean, weight: number): void {
  total.x += weight * (lean.x * factor.x - lean.y * factor.y);
  total.y += weight * (lean.x * factor.y + lean.y * factor.x);
}

/** Adds to `factor` the turn that would have pointed `lean` at `target`. */
export function addCorrection(factor: Lean, lean: Lean, target: Lean, weight: number): void {
  factor.x += weight * agreement(lean, target);
  factor.y += weight * (lean.x * target.y - lean.y * target.x);
}

export const chanceOf = (thrown: Throw, lean: Lean): number => (1 + 2 * agreement(lean, CERTAIN[thrown])) / 3;

/** The expected score of a throw against a forecast. */
export const edge = (mine: Throw, theirs: Lean): number =>
  chanceOf(rotate(mine, -1), theirs) - chanceOf(rotate(mine, 1), theirs);

export function bestReply(theirs: Lean): Throw {
  return EVERY_THROW.reduce((best, mine) => (edge(mine, theirs) > edge(best, theirs) ? mine : best));
}

import type { Level } from "../../engine/level.ts";
import type { Random } from "../../engine/random.ts";
import { beater, EVERY_THROW, type Throw } from "./throws.ts";

/** What a strategy knows depends only on the rounds it has learnt, so a history can be replayed into a new one. */
export interface Strategy {
  choose(random: Random): Throw;
  learn(mine: Throw, theirs: Throw): void;
}

export function createStrategy(level: Level): Strategy {
  const seen: Throw[] = [];
  return {
    choose: (random) => beater(random.pick(level === "easy" || seen.length === 0 ? EVERY_THROW : seen)),
    learn: (_mine, theirs) => void seen.push(theirs),
  };
}

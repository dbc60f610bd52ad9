import { addCorrection, addTurned, agreement, CERTAIN, chanceOf, type Lean, leanOf, noLean, strength } from "./lean.ts";
import type { Hunch } from "./predictors.ts";
import type { Throw } from "./throws.ts";

/** Makes one hunch out of many. Each round it is marked before its sources move on, and decides after they have. */
export interface Judge extends Hunch {
  mark(theirs: Throw): void;
  decide(): void;
}

/** Sources, each with how far it is trusted before any round is seen. */
export type Trusts = ReadonlyMap<Hunch, number>;

const UNTURNED: Lean = { x: 1, y: 0 };

const shrunk = ({ x, y }: Lean, by: number): Lean => ({ x: x / by, y: y / by });

/** A source this far behind would have under 1% of the leader's vote. */
const HOPELESS = 5;

/**
 * Follows the sources with the best records, each second-guessed as its record suggests. A record keeps `memory` of
 * itself each round; the higher `keenness`, the more the best one alone decides.
 */
export function follower(sources: readonly Hunch[], memory: number, keenness: number): Judge {
  const entries = sources.map((source) => ({ source, record: noLean(), merit: 0 }));
  let topMerit = 0;
  return {
    lean: noLean(),
    mark(theirs) {
      topMerit = 0;
      for (const entry of entries) {
        entry.record.x *= memory;
        entry.record.y *= memory;
        addCorrection(entry.record, entry.source.lean, CERTAIN[theirs], 1);
        entry.merit = strength(entry.record);
        if (entry.merit > topMerit) topMerit = entry.merit;
      }
    },
    decide() {
      const total = noLean();
      let votes = Number.EPSILON;
      for (const { source, record, merit } of entries) {
        const behind = keenness * (topMerit - merit);
        if (behind > HOPELESS) continue;
        const weight = Math.exp(-behind);
        addTurned(total, source.lean, record, weight);
        votes += weight * merit;
      }
      this.lean = shrunk(total, votes);
    },
  };
}

interface Learning {
  readonly rate: number;
  /** How much faster a source learns for being trusted already, which lets a few good ones stand out of many. */
  readonly favour: number;
}

/** The share of what a blend has learnt that it gives up each round, since opponents change. */
const FORGETTING = 0.001;

/** Taking off the strength keeps the power from overflowing, and changes no ratio. */
const odds = (thrown: Throw, total: Lean): number => Math.exp(agreement(total, CERTAIN[thrown]) - strength(total));

/** Adds up all its sources, and learns a factor for each by softmax regression, starting from its trust. */
export function blend(trusts: Trusts, { rate, favour }: Learning): Judge {
  const entries = [...trusts].map(([source, trust]) => ({ source, trust, factor: { x: trust, y: 0 } }));
  return {
    lean: noLean(),
    mark(theirs) {
      const error = { x: CERTAIN[theirs].x - this.lean.x, y: CERTAIN[theirs].y - this.lean.y };
      for (const { source, trust, factor } of entries) {
        factor.x -= FORGETTING * (factor.x - trust);
        factor.y -= FORGETTING * factor.y;
        addCorrection(factor, source.lean, error, rate * (1 + favour * strength(factor)));
      }
    },
    decide() {
      const total = noLean();
      for (const { source, factor } of entries) addTurned(total, source.lean, factor, 1);
      this.lean = leanOf([odds(0, total), odds(1, total), odds(2, total)]);
    },
  };
}

/** Softens the log score, so that one confident mistake does not finish a source. */
const MERCY = 0.4;
const CHIEF_MEMORY = 0.996;

/** Averages its sources as they stand, by their trust and by how well each has foreseen the recent throws. */
export function chief(trusts: Trusts): Judge {
  const entries = [...trusts].map(([source, trust]) => ({ source, trust, credit: 0 }));
  return {
    lean: noLean(),
    mark(theirs) {
      for (const entry of entries) {
        entry.credit = entry.credit * CHIEF_MEMORY + Math.log(MERCY + chanceOf(theirs, entry.source.lean));
      }
    },
    decide() {
      const top = Math.max(...entries.map(({ credit }) => credit));
      const total = noLean();
      let votes = 0;
      for (const { source, trust, credit } of entries) {
        const weight = trust * Math.exp(credit - top);
        addTurned(total, source.lean, UNTURNED, weight);
        votes += weight;
      }
      this.lean = shrunk(total, votes);
    },
  };
}

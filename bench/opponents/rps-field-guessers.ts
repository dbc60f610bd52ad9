import type { Counts } from "../../src/games/rps/lean.ts";
import { createStrategy, type Strategy } from "../../src/games/rps/strategy.ts";
import { beater, EVERY_THROW, rotate, score, type Throw } from "../../src/games/rps/throws.ts";
import { type Field, randomly } from "./rps-field.ts";
import { BOTH, MINE, markov, matcher, THEIRS, windowed } from "./rps-field-learners.ts";
import { stepCounter } from "./rps-field-simple.ts";

type Create = () => Strategy;

/** Runs a strategy from the opponent's seat, and beats what it throws there. */
const mirrored = (create: Create) => (): Strategy => {
  const inner = create();
  return { choose: (random) => beater(inner.choose(random)), learn: (mine, theirs) => inner.learn(theirs, mine) };
};

const bothSeats = (creates: Create[]): Create[] => [...creates, ...creates.map(mirrored)];

interface Advice {
  thrown: Throw;
}

/** Follows whichever piece of advice, turned by whichever of `turns`, has scored best of late. */
class Judge {
  private readonly records: { readonly from: Advice; readonly points: Counts }[];
  thrown: Throw = 0;

  constructor(
    advice: readonly Advice[],
    private readonly memory: number,
    private readonly turns: readonly Throw[],
    private readonly dropsLosers = false,
  ) {
    this.records = advice.map((from) => ({ from, points: [0, 0, 0] }));
  }

  decide(): void {
    let top = -Infinity;
    for (const { from, points } of this.records) {
      for (const turn of this.turns) {
        if (points[turn] > top) [top, this.thrown] = [points[turn], rotate(from.thrown, turn)];
      }
    }
  }

  mark(theirs: Throw): void {
    for (const { from, points } of this.records) {
      for (const turn of this.turns) {
        const gain = score(rotate(from.thrown, turn), theirs);
        points[turn] = this.dropsLosers && gain < 0 ? 0 : points[turn] * this.memory + gain;
      }
    }
  }
}

interface Plan {
  readonly advisers: readonly Create[];
  /** One judge for each, and a chief who follows the judge with the best record. */
  readonly memories: readonly number[];
  readonly turns?: readonly Throw[];
  readonly dropsLosers?: boolean;
  readonly chiefTurns?: readonly Throw[];
}

const guesser =
  ({ advisers, memories, turns = EVERY_THROW, dropsLosers, chiefTurns = [0] }: Plan) =>
  (): Strategy => {
    const panel = [randomly, ...advisers].map((create): Advice & { adviser: Strategy } => ({
      adviser: create(),
      thrown: 0,
    }));
    const judges = memories.map((memory) => new Judge(panel, memory, turns, dropsLosers));
    const chief = new Judge(judges, 1, chiefTurns);
    const all = [...judges, chief];
    return {
      choose(random) {
        for (const seat of panel) seat.thrown = seat.adviser.choose(random);
        for (const judge of all) judge.decide();
        return chief.thrown;
      },
      learn(mine, theirs) {
        for (const judge of all) judge.mark(theirs);
        for (const { adviser } of panel) adviser.learn(mine, theirs);
      },
    };
  };

const matchers = (...lengths: number[]): Create[] =>
  lengths.flatMap((longest) => [BOTH, THEIRS, MINE].map((note) => matcher(note, longest)));

const chains = (memory: number): Create[] =>
  [1, 2].flatMap((order) => [BOTH, THEIRS, MINE].map((note) => markov(note, order, memory)));

const CLASSIC = bothSeats([...matchers(12, 2), ...[1000, 100, 10, 5, 1].map(windowed)]);

export const iocaineKind = guesser({ advisers: CLASSIC, memories: [1, 0.99, 0.9, 0.8, 0.5] });

/** Programs that expect to be modelled, and try to stay one step ahead. */
export const GUESSERS: Field = {
  "best of a few": guesser({
    advisers: [windowed(1), windowed(1000), stepCounter, markov(THEIRS, 1)],
    memories: [0.95],
    turns: [0],
  }),
  "guesser, frequency": guesser({ advisers: bothSeats([1000, 30, 3].map(windowed)), memories: [0.97] }),
  "guesser, Markov": guesser({ advisers: bothSeats(chains(0.95)), memories: [0.98] }),
  "guesser, history": guesser({ advisers: bothSeats(matchers(10)), memories: [1, 0.96] }),
  "guesser, drops losers": guesser({ advisers: bothSeats(matchers(6)), memories: [1], dropsLosers: true }),
  "guesser, Iocaine kind": iocaineKind,
  "guesser, Greenberg kind": guesser({
    advisers: [...CLASSIC, ...bothSeats([...chains(1), ...matchers(4), stepCounter])],
    memories: [1, 0.98, 0.9],
    chiefTurns: EVERY_THROW,
  }),
  "beats a copy of hard": mirrored(() => createStrategy("hard")),
};

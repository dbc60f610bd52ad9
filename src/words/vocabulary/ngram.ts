// How English is spelled: the chance of each letter after the three before it. It speaks for the words that the
// vocabulary lacks. Letters are numbered from 0 for a, and a context is three symbols read as one number.
import { at, sum } from "../../engine/lists.ts";

export const LETTERS = 26;
/** Stands before a word and after it. */
const EDGE = LETTERS;
const SYMBOLS = LETTERS + 1;
const CONTEXTS = SYMBOLS ** 3;
const START = CONTEXTS - 1;
/** How many sightings the shorter context is worth, for each different symbol seen after the longer one. */
const SMOOTHING = 3;
/** Only about this many of the likeliest contexts are followed at each place, which bounds the work. */
const BEAM = 150;

/** The chance of each symbol after a context. */
export type Ngram = (context: number) => number[];

export const letterAt = (text: string, index: number): number => text.charCodeAt(index) - 97;

/** Add a symbol to this to get the context that follows. */
const shifted = (context: number): number => (context * SYMBOLS) % CONTEXTS;

function countRuns(words: readonly string[]): Uint32Array {
  const counts = new Uint32Array(CONTEXTS * SYMBOLS);
  for (const word of words) {
    let context = START;
    for (let i = 0; i <= word.length; i++) {
      const symbol = i < word.length ? letterAt(word, i) : EDGE;
      const run = context * SYMBOLS + symbol;
      counts[run] = (counts[run] ?? 0) + 1;
      context = run % CONTEXTS;
    }
  }
  return counts;
}

/** Counts for runs one symbol shorter: how many different symbols each was seen to follow, as in Kneser–Ney. */
function shorten(counts: Uint32Array): Uint32Array {
  const shorter = new Uint32Array(counts.length / SYMBOLS);
  for (let run = 0; run < counts.length; run++) {
    if (counts[run]) shorter[run % shorter.length] = (shorter[run % shorter.length] ?? 0) + 1;
  }
  return shorter;
}

/** The chances in the row of `counts` that begins at `start`, drawn towards `fallback`. */
function smooth(counts: Uint32Array, start: number, fallback: number[]): number[] {
  let total = 0;
  let trust = 0;
  for (let symbol = 0; symbol < SYMBOLS; symbol++) {
    total += counts[start + symbol] ?? 0;
    if (counts[start + symbol]) trust += SMOOTHING;
  }
  if (total === 0) return fallback;
  return fallback.map((chance, symbol) => ((counts[start + symbol] ?? 0) + trust * chance) / (total + trust));
}

/** Each context's chances are worked out when first asked for, leaning on those of the next shorter context. */
function modelOf(counts: Uint32Array): Ngram {
  const contexts = counts.length / SYMBOLS;
  const shorter: Ngram = contexts > 1 ? modelOf(shorten(counts)) : () => new Array(SYMBOLS).fill(1 / SYMBOLS);
  const rows = new Array<number[] | undefined>(contexts);
  return (longContext) => {
    const context = longContext % contexts;
    const row = rows[context] ?? smooth(counts, context * SYMBOLS, shorter(context));
    rows[context] = row;
    return row;
  };
}

/** `words` hold nothing but a–z. */
export const train = (words: readonly string[]): Ngram => modelOf(countRuns(words));

/** A context that may stand at some place in a word, and its chance there given all that comes before. */
interface Path {
  context: number;
  share: number;
}

/** The likeliest paths of all that were `reached`, with shares that add up to 1. It leaves `weights` all zeros. */
function prune(reached: readonly number[], weights: Float64Array): Path[] {
  const sorted = new Float64Array(reached.map((context) => weights[context] ?? 0)).sort();
  const least = sorted.at(-BEAM) ?? 0;
  const kept = reached.filter((context) => (weights[context] ?? 0) >= least);
  const total = sum(kept.map((context) => weights[context] ?? 0));
  const paths = kept.map((context) => ({ context, share: (weights[context] ?? 0) / total }));
  weights.fill(0);
  return paths;
}

/** The paths after one of `symbols`, and the chance that one of them comes. `weights` is scratch space, all zeros. */
function advance(ngram: Ngram, from: Path[], symbols: readonly number[], weights: Float64Array): [Path[], number] {
  const reached: number[] = [];
  let total = 0;
  for (const { context, share } of from) {
    const row = ngram(context);
    const base = shifted(context);
    for (const symbol of symbols) {
      const chance = share * (row[symbol] ?? 0);
      const before = weights[base + symbol] ?? 0;
      if (before === 0) reached.push(base + symbol);
      weights[base + symbol] = before + chance;
      total += chance;
    }
  }
  return [prune(reached, weights), total];
}

/**
 * One step back through a word. `ahead` says how well the rest of the word follows each context after this place, and is
 * rewritten to say that of each context before it. Gives the chance of each symbol at this place.
 */
function retreat(ngram: Ngram, paths: Path[], symbols: readonly number[], ahead: Float64Array): Float64Array {
  const chances = new Float64Array(SYMBOLS);
  const fits = paths.map(({ context, share }) => {
    const row = ngram(context);
    const base = shifted(context);
    let fit = 0;
    for (const symbol of symbols) {
      const chance = (row[symbol] ?? 0) * (ahead[base + symbol] ?? 0);
      chances[symbol] = (chances[symbol] ?? 0) + share * chance;
      fit += chance;
    }
    return fit;
  });
  const total = chances.reduce((a, b) => a + b);
  ahead.fill(0);
  paths.forEach(({ context }, index) => {
    ahead[context] = at(fits, index) / total;
  });
  return chances.map((chance) => chance / total);
}

export interface Spellings {
  /** The chance that a made-up word is one of them. */
  likelihood: number;
  /** For each place, the chance of each letter. */
  places: Float64Array[];
}

/** Sums over every word that has one of `choices[i]` at each place `i`, by the forward–backward algorithm. */
export function spellings(ngram: Ngram, choices: readonly (readonly number[])[]): Spellings {
  const steps = [...choices, [EDGE]];
  const scratch = new Float64Array(CONTEXTS);
  const layers: Path[][] = [[{ context: START, share: 1 }]];
  let likelihood = 1;
  for (const [place, symbols] of steps.entries()) {
    const [layer, chance] = advance(ngram, at(layers, place), symbols, scratch);
    layers.push(layer);
    likelihood *= chance;
  }
  scratch.fill(1);
  const places: Float64Array[] = [];
  for (let place = choices.length; place >= 0; place--) {
    places.unshift(retreat(ngram, at(layers, place), at(steps, place), scratch));
  }
  return { likelihood, places: places.slice(0, -1) };
}

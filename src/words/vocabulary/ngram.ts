// How English is spelled: the chance of each letter after the four before it. It speaks for the words that the
// vocabulary lacks. Letters are numbered from 0 for a, and a context is four symbols read as one number.

export const LETTERS = 26;
/** Stands before a word and after it. */
export const EDGE = LETTERS;
export const SYMBOLS = LETTERS + 1;
const CONTEXTS = SYMBOLS ** 4;
export const START = CONTEXTS - 1;
/** How many sightings the shorter context is worth, for each different symbol seen after the longer one. */
const SMOOTHING = 3;
const EVEN: number[] = new Array(SYMBOLS).fill(1 / SYMBOLS);

/** The chance of each symbol after a context. */
export type Ngram = (context: number) => number[];

export const letterAt = (text: string, index: number): number => text.charCodeAt(index) - 97;

/** Add a symbol to this to get the context that follows. */
export const shifted = (context: number): number => (context * SYMBOLS) % CONTEXTS;

/** How often each symbol follows each context. Most contexts never occur, so only those that do get a row. */
class Counts {
  readonly seen: number[] = [];
  private readonly starts: Uint32Array;
  /** The first row stays empty, for every context that has none. The largest count, of words in s, is far below 2^16. */
  private cells = new Uint16Array(SYMBOLS * 1024);

  constructor(readonly contexts: number) {
    this.starts = new Uint32Array(contexts);
  }

  add(context: number, symbol: number): void {
    const cell = (this.starts[context] || this.addRow(context)) + symbol;
    this.cells[cell] = (this.cells[cell] ?? 0) + 1;
  }

  get(context: number, symbol: number): number {
    return this.cells[(this.starts[context] ?? 0) + symbol] ?? 0;
  }

  private addRow(context: number): number {
    const start = this.seen.push(context) * SYMBOLS;
    if (start === this.cells.length) {
      const larger = new Uint16Array(start * 2);
      larger.set(this.cells);
      this.cells = larger;
    }
    this.starts[context] = start;
    return start;
  }
}

function countIn(words: readonly string[]): Counts {
  const counts = new Counts(CONTEXTS);
  for (const word of words) {
    let context = START;
    for (let i = 0; i < word.length; i++) {
      const letter = letterAt(word, i);
      counts.add(context, letter);
      context = shifted(context) + letter;
    }
    counts.add(context, EDGE);
  }
  return counts;
}

/** Counts for contexts one symbol shorter. As in Kneser–Ney, each longer context counts once, however common it is. */
function shorten(counts: Counts): Counts {
  const shorter = new Counts(counts.contexts / SYMBOLS);
  for (const context of counts.seen) {
    for (let symbol = 0; symbol < SYMBOLS; symbol++) {
      if (counts.get(context, symbol)) shorter.add(context % shorter.contexts, symbol);
    }
  }
  return shorter;
}

function smooth(counts: Counts, context: number, fallback: number[]): number[] {
  let total = 0;
  let trust = 0;
  for (let symbol = 0; symbol < SYMBOLS; symbol++) {
    const count = counts.get(context, symbol);
    total += count;
    if (count) trust += SMOOTHING;
  }
  if (total === 0) return fallback;
  return fallback.map((chance, symbol) => (counts.get(context, symbol) + trust * chance) / (total + trust));
}

/** Each context's chances are worked out when first asked for, leaning on those of the next shorter context. */
function modelOf(counts: Counts): Ngram {
  const shorter: Ngram = counts.contexts > 1 ? modelOf(shorten(counts)) : () => EVEN;
  const rows = new Map<number, number[]>();
  return (longer) => {
    const context = longer % counts.contexts;
    let row = rows.get(context);
    if (!row) {
      row = smooth(counts, context, shorter(context));
      rows.set(context, row);
    }
    return row;
  };
}

/** `words` hold nothing but a–z. */
export const train = (words: readonly string[]): Ngram => modelOf(countIn(words));
